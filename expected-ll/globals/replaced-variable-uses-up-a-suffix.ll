; ModuleID = 'c-tests/globals/replaced-variable-uses-up-a-suffix.c'
source_filename = "c-tests/globals/replaced-variable-uses-up-a-suffix.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [2 x i8] c"a\00", align 1
@.str.1 = private unnamed_addr constant [2 x i8] c"b\00", align 1
@mixed = internal global { i8, [7 x i8] } { i8 1, [7 x i8] undef }, align 8
@.str.3 = private unnamed_addr constant [5 x i8] c"late\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %2 = load i8, ptr @mixed, align 8
  %3 = sext i8 %2 to i32
  %4 = load i8, ptr @.str, align 1
  %5 = sext i8 %4 to i32
  %6 = add nsw i32 %3, %5
  %7 = load i8, ptr @.str.1, align 1
  %8 = sext i8 %7 to i32
  %9 = add nsw i32 %6, %8
  %10 = call ptr @name()
  %11 = load i8, ptr %10, align 1
  %12 = sext i8 %11 to i32
  %13 = add nsw i32 %9, %12
  %14 = sub nsw i32 %13, 1
  %15 = sub nsw i32 %14, 97
  %16 = sub nsw i32 %15, 98
  %17 = sub nsw i32 %16, 108
  ret i32 %17
}

; Function Attrs: noinline nounwind optnone uwtable
define internal ptr @name() #0 {
  ret ptr @.str.3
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
