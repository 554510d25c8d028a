; ModuleID = 'c-tests/control-flow/switch-labels-in-nested-statements.c'
source_filename = "c-tests/control-flow/switch-labels-in-nested-statements.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [4 x i8] c"%d\0A\00", align 1
@.str.1 = private unnamed_addr constant [11 x i8] c"no braces\0A\00", align 1
@trace.calls = internal global i32 500, align 4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  store i32 0, ptr %2, align 4
  br label %3

3:                                                ; preds = %10, %0
  %4 = load i32, ptr %2, align 4
  %5 = icmp sle i32 %4, 6
  br i1 %5, label %6, label %13

6:                                                ; preds = %3
  %7 = load i32, ptr %2, align 4
  %8 = call i32 @trace(i32 noundef %7)
  %9 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %8)
  br label %10

10:                                               ; preds = %6
  %11 = load i32, ptr %2, align 4
  %12 = add nsw i32 %11, 2
  store i32 %12, ptr %2, align 4
  br label %3, !llvm.loop !6

13:                                               ; preds = %3
  %14 = call i32 @trace(i32 noundef 6)
  switch i32 %14, label %17 [
    i32 502, label %15
  ]

15:                                               ; preds = %13
  %16 = call i32 (ptr, ...) @printf(ptr noundef @.str.1)
  br label %17

17:                                               ; preds = %15, %13
  %18 = call i32 @trace(i32 noundef 6)
  switch i32 %18, label %19 [
  ]

19:                                               ; preds = %17
  %20 = call i32 @trace(i32 noundef 6)
  %21 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %20)
  ret i32 0
}

declare i32 @printf(ptr noundef, ...) #1

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @trace(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
  store i32 0, ptr %4, align 4
  store i32 0, ptr %5, align 4
  %7 = load i32, ptr %3, align 4
  switch i32 %7, label %8 [
    i32 2, label %14
    i32 4, label %27
    i32 6, label %43
  ]

8:                                                ; preds = %1
  store i32 1, ptr %6, align 4
  %9 = load i32, ptr %4, align 4
  %10 = mul nsw i32 %9, 10
  %11 = load i32, ptr %6, align 4
  %12 = add nsw i32 %10, %11
  store i32 %12, ptr %4, align 4
  br i1 false, label %13, label %19

13:                                               ; preds = %8
  br label %14

14:                                               ; preds = %1, %13
  store i32 2, ptr %6, align 4
  %15 = load i32, ptr %4, align 4
  %16 = mul nsw i32 %15, 10
  %17 = load i32, ptr %6, align 4
  %18 = add nsw i32 %16, %17
  store i32 %18, ptr %4, align 4
  br label %39

19:                                               ; preds = %8
  br label %20

20:                                               ; preds = %35, %19
  %21 = load i32, ptr %5, align 4
  %22 = icmp slt i32 %21, 2
  br i1 %22, label %23, label %38

23:                                               ; preds = %20
  %24 = load i32, ptr %4, align 4
  %25 = mul nsw i32 %24, 10
  %26 = add nsw i32 %25, 3
  store i32 %26, ptr %4, align 4
  br label %27

27:                                               ; preds = %1, %23
  %28 = load i32, ptr %4, align 4
  %29 = mul nsw i32 %28, 10
  %30 = add nsw i32 %29, 4
  store i32 %30, ptr %4, align 4
  %31 = load i32, ptr %3, align 4
  %32 = icmp eq i32 %31, 4
  br i1 %32, label %33, label %34

33:                                               ; preds = %27
  br label %38

34:                                               ; preds = %27
  br label %35

35:                                               ; preds = %34
  %36 = load i32, ptr %5, align 4
  %37 = add nsw i32 %36, 1
  store i32 %37, ptr %5, align 4
  br label %20, !llvm.loop !8

38:                                               ; preds = %33, %20
  br label %39

39:                                               ; preds = %38, %14
  %40 = load i32, ptr %4, align 4
  %41 = mul nsw i32 %40, 10
  %42 = add nsw i32 %41, 5
  store i32 %42, ptr %4, align 4
  br label %46

43:                                               ; preds = %1
  %44 = load i32, ptr @trace.calls, align 4
  %45 = add nsw i32 %44, 1
  store i32 %45, ptr @trace.calls, align 4
  store i32 %45, ptr %2, align 4
  br label %48

46:                                               ; preds = %39
  %47 = load i32, ptr %4, align 4
  store i32 %47, ptr %2, align 4
  br label %48

48:                                               ; preds = %46, %43
  %49 = load i32, ptr %2, align 4
  ret i32 %49
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!6 = distinct !{!6, !7}
!7 = !{!"llvm.loop.mustprogress"}
!8 = distinct !{!8, !7}
