; ModuleID = 'c-tests/semantics/function-names.c'
source_filename = "c-tests/semantics/function-names.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@__PRETTY_FUNCTION__.plain = private unnamed_addr constant [24 x i8] c"const char *plain(void)\00", align 1
@__PRETTY_FUNCTION__.unprototyped = private unnamed_addr constant [27 x i8] c"const char *unprototyped()\00", align 1
@__PRETTY_FUNCTION__.old_style = private unnamed_addr constant [24 x i8] c"const char *old_style()\00", align 1
@__PRETTY_FUNCTION__.gives_function = private unnamed_addr constant [54 x i8] c"void (*gives_function(const _Bool, char *const))(int)\00", align 1
@__func__.both = private unnamed_addr constant [5 x i8] c"both\00", align 1
@derived.name = internal global ptr @.str, align 8
@.str = private unnamed_addr constant [89 x i8] c"const char *const *derived(size, int (*)[3], void (*)(int), struct point *restrict, ...)\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local ptr @plain() #0 {
  ret ptr @__PRETTY_FUNCTION__.plain
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local ptr @unprototyped() #0 {
  %1 = call ptr (i64, ptr, ptr, ptr, ...) @derived(i64 noundef 0, ptr noundef null, ptr noundef null, ptr noundef null)
  ret ptr @__PRETTY_FUNCTION__.unprototyped
}

; Function Attrs: noinline nounwind optnone uwtable
define internal ptr @derived(i64 noundef %0, ptr noundef %1, ptr noundef %2, ptr noalias noundef %3, ...) #0 {
  %5 = alloca i64, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  store i64 %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  ret ptr @derived.name
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local ptr @old_style(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  ret ptr @__PRETTY_FUNCTION__.old_style
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local ptr @gives_function(i1 noundef zeroext %0, ptr noundef %1) #0 {
  %3 = alloca i8, align 1
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = zext i1 %0 to i8
  store i8 %6, ptr %3, align 1
  store ptr %1, ptr %4, align 8
  store ptr @__PRETTY_FUNCTION__.gives_function, ptr %5, align 8
  ret ptr null
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @both() #0 {
  br i1 true, label %2, label %1

1:                                                ; preds = %0
  br label %2

2:                                                ; preds = %1, %0
  %3 = phi i1 [ true, %0 ], [ true, %1 ]
  %4 = zext i1 %3 to i32
  ret i32 %4
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
