; ModuleID = 'c-tests/globals/type-changes-at-the-definition.c'
source_filename = "c-tests/globals/type-changes-at-the-definition.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@other = dso_local global i32 7, align 4
@numbers = dso_local global [2 x i32] [i32 1, i32 2], align 4
@mixed = dso_local global { i8, [7 x i8] } { i8 1, [7 x i8] undef }, align 8

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %2 = load i32, ptr @numbers, align 4
  %3 = load i8, ptr @mixed, align 8
  %4 = sext i8 %3 to i32
  %5 = add nsw i32 %2, %4
  %6 = call i32 @untyped(i32 noundef 1)
  %7 = add nsw i32 %5, %6
  %8 = call i32 @narrowed(i32 noundef 2)
  %9 = add nsw i32 %7, %8
  %10 = sub nsw i32 %9, 5
  ret i32 %10
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @mismatched() #0 {
  %1 = call i32 @extra(i32 noundef 1)
  %2 = call i32 (double, ...) @extra(double noundef 1.000000e+00)
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @untyped(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  ret i32 %3
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @narrowed(i32 noundef %0) #0 {
  %2 = alloca i8, align 1
  %3 = trunc i32 %0 to i8
  store i8 %3, ptr %2, align 1
  %4 = load i8, ptr %2, align 1
  %5 = sext i8 %4 to i32
  ret i32 %5
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @extra(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  ret i32 %3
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
