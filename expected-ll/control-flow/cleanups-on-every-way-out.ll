; ModuleID = 'c-tests/control-flow/cleanups-on-every-way-out.c'
source_filename = "c-tests/control-flow/cleanups-on-every-way-out.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [4 x i8] c" %d\00", align 1
@.str.1 = private unnamed_addr constant [5 x i8] c" %d\0A\00", align 1
@.str.2 = private unnamed_addr constant [5 x i8] c" -%d\00", align 1
@.str.3 = private unnamed_addr constant [6 x i8] c" fell\00", align 1
@.str.4 = private unnamed_addr constant [7 x i8] c" inner\00", align 1
@.str.5 = private unnamed_addr constant [7 x i8] c" outer\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  store i32 0, ptr %2, align 4
  br label %3

3:                                                ; preds = %20, %0
  %4 = load i32, ptr %2, align 4
  %5 = icmp slt i32 %4, 4
  br i1 %5, label %6, label %23

6:                                                ; preds = %3
  %7 = load i32, ptr %2, align 4
  %8 = call i32 @only_return(i32 noundef %7)
  %9 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %8)
  %10 = load i32, ptr %2, align 4
  %11 = call i32 @returns_at_two_depths(i32 noundef %10)
  %12 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %11)
  %13 = load i32, ptr %2, align 4
  call void @breaks_and_continues(i32 noundef %13)
  %14 = load i32, ptr %2, align 4
  call void @jumps_forward(i32 noundef %14)
  %15 = load i32, ptr %2, align 4
  call void @jumps_out_of_everything(i32 noundef %15)
  %16 = load i32, ptr %2, align 4
  call void @jumps_back(i32 noundef %16)
  %17 = load i32, ptr %2, align 4
  %18 = call i32 @in_a_switch(i32 noundef %17)
  %19 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %18)
  br label %20

20:                                               ; preds = %6
  %21 = load i32, ptr %2, align 4
  %22 = add nsw i32 %21, 1
  store i32 %22, ptr %2, align 4
  br label %3, !llvm.loop !6

23:                                               ; preds = %3
  %24 = load i32, ptr %1, align 4
  ret i32 %24
}

declare i32 @printf(ptr noundef, ...) #1

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @only_return(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  store i32 1, ptr %3, align 4
  %4 = load i32, ptr %3, align 4
  %5 = load i32, ptr %2, align 4
  %6 = add nsw i32 %4, %5
  call void @report(ptr noundef %3)
  ret i32 %6
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @returns_at_two_depths(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
  store i32 1, ptr %4, align 4
  %8 = load i32, ptr %3, align 4
  %9 = icmp ne i32 %8, 0
  br i1 %9, label %10, label %21

10:                                               ; preds = %1
  store i32 2, ptr %5, align 4
  store i32 3, ptr %6, align 4
  %11 = load i32, ptr %3, align 4
  %12 = icmp sgt i32 %11, 1
  br i1 %12, label %13, label %17

13:                                               ; preds = %10
  %14 = load i32, ptr %5, align 4
  %15 = load i32, ptr %6, align 4
  %16 = add nsw i32 %14, %15
  store i32 %16, ptr %2, align 4
  store i32 1, ptr %7, align 4
  br label %18

17:                                               ; preds = %10
  store i32 0, ptr %7, align 4
  br label %18

18:                                               ; preds = %17, %13
  call void @report(ptr noundef %6)
  call void @report(ptr noundef %5)
  %19 = load i32, ptr %7, align 4
  switch i32 %19, label %23 [
    i32 0, label %20
  ]

20:                                               ; preds = %18
  br label %21

21:                                               ; preds = %20, %1
  %22 = load i32, ptr %4, align 4
  store i32 %22, ptr %2, align 4
  store i32 1, ptr %7, align 4
  br label %23

23:                                               ; preds = %21, %18
  call void @report(ptr noundef %4)
  %24 = load i32, ptr %2, align 4
  ret i32 %24
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @breaks_and_continues(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  store i32 0, ptr %3, align 4
  br label %8

8:                                                ; preds = %31, %1
  %9 = load i32, ptr %3, align 4
  %10 = icmp slt i32 %9, 4
  br i1 %10, label %12, label %11

11:                                               ; preds = %8
  store i32 2, ptr %4, align 4
  br label %34

12:                                               ; preds = %8
  %13 = load i32, ptr %3, align 4
  %14 = add nsw i32 10, %13
  store i32 %14, ptr %5, align 4
  %15 = load i32, ptr %3, align 4
  %16 = load i32, ptr %2, align 4
  %17 = icmp eq i32 %15, %16
  br i1 %17, label %18, label %19

18:                                               ; preds = %12
  store i32 4, ptr %4, align 4
  br label %28

19:                                               ; preds = %12
  %20 = load i32, ptr %3, align 4
  %21 = add nsw i32 20, %20
  store i32 %21, ptr %6, align 4
  %22 = load i32, ptr %3, align 4
  %23 = load i32, ptr %2, align 4
  %24 = icmp sgt i32 %22, %23
  br i1 %24, label %25, label %26

25:                                               ; preds = %19
  store i32 2, ptr %4, align 4
  br label %27

26:                                               ; preds = %19
  store i32 0, ptr %4, align 4
  br label %27

27:                                               ; preds = %26, %25
  call void @report(ptr noundef %6)
  br label %28

28:                                               ; preds = %27, %18
  call void @report(ptr noundef %5)
  %29 = load i32, ptr %4, align 4
  switch i32 %29, label %34 [
    i32 0, label %30
    i32 4, label %31
  ]

30:                                               ; preds = %28
  br label %31

31:                                               ; preds = %30, %28
  %32 = load i32, ptr %3, align 4
  %33 = add nsw i32 %32, 1
  store i32 %33, ptr %3, align 4
  br label %8, !llvm.loop !8

34:                                               ; preds = %28, %11
  call void @report(ptr noundef %3)
  br label %35

35:                                               ; preds = %34
  br label %36

36:                                               ; preds = %47, %45, %35
  %37 = load i32, ptr %2, align 4
  %38 = add nsw i32 %37, -1
  store i32 %38, ptr %2, align 4
  %39 = icmp ne i32 %37, 0
  br i1 %39, label %40, label %48

40:                                               ; preds = %36
  store i32 30, ptr %7, align 4
  %41 = load i32, ptr %2, align 4
  %42 = icmp ne i32 %41, 0
  br i1 %42, label %43, label %44

43:                                               ; preds = %40
  store i32 5, ptr %4, align 4
  br label %45, !llvm.loop !9

44:                                               ; preds = %40
  store i32 0, ptr %4, align 4
  br label %45

45:                                               ; preds = %44, %43
  call void @report(ptr noundef %7)
  %46 = load i32, ptr %4, align 4
  switch i32 %46, label %49 [
    i32 0, label %47
    i32 5, label %36
  ]

47:                                               ; preds = %45
  br label %36, !llvm.loop !9

48:                                               ; preds = %36
  ret void

49:                                               ; preds = %45
  unreachable
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @jumps_forward(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  store i32 1, ptr %3, align 4
  store i32 2, ptr %4, align 4
  store i32 3, ptr %5, align 4
  %7 = load i32, ptr %2, align 4
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %9, label %10

9:                                                ; preds = %1
  store i32 2, ptr %6, align 4
  br label %15

10:                                               ; preds = %1
  %11 = load i32, ptr %2, align 4
  %12 = icmp eq i32 %11, 1
  br i1 %12, label %13, label %14

13:                                               ; preds = %10
  store i32 3, ptr %6, align 4
  br label %15

14:                                               ; preds = %10
  store i32 0, ptr %6, align 4
  br label %15

15:                                               ; preds = %13, %9, %14
  call void @report(ptr noundef %5)
  %16 = load i32, ptr %6, align 4
  switch i32 %16, label %21 [
    i32 0, label %17
    i32 2, label %19
  ]

17:                                               ; preds = %15
  %18 = call i32 (ptr, ...) @printf(ptr noundef @.str.3)
  br label %19

19:                                               ; preds = %17, %15
  %20 = call i32 (ptr, ...) @printf(ptr noundef @.str.4)
  store i32 0, ptr %6, align 4
  br label %21

21:                                               ; preds = %19, %15
  call void @report(ptr noundef %4)
  %22 = load i32, ptr %6, align 4
  switch i32 %22, label %26 [
    i32 0, label %23
    i32 3, label %24
  ]

23:                                               ; preds = %21
  br label %24

24:                                               ; preds = %23, %21
  %25 = call i32 (ptr, ...) @printf(ptr noundef @.str.5)
  call void @report(ptr noundef %3)
  ret void

26:                                               ; preds = %21
  unreachable
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @jumps_out_of_everything(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  store i32 1, ptr %3, align 4
  %6 = load i32, ptr %2, align 4
  %7 = icmp ne i32 %6, 0
  br i1 %7, label %8, label %9

8:                                                ; preds = %1
  store i32 2, ptr %5, align 4
  br label %10

9:                                                ; preds = %1
  store i32 2, ptr %4, align 4
  store i32 2, ptr %5, align 4
  call void @report(ptr noundef %4)
  br label %10

10:                                               ; preds = %8, %9
  call void @report(ptr noundef %3)
  %11 = load i32, ptr %5, align 4
  switch i32 %11, label %13 [
    i32 2, label %12
  ]

12:                                               ; preds = %10
  ret void

13:                                               ; preds = %10
  unreachable
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @jumps_back(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  br label %5

5:                                                ; preds = %12, %1
  %6 = load i32, ptr %2, align 4
  store i32 %6, ptr %3, align 4
  %7 = load i32, ptr %2, align 4
  %8 = add nsw i32 %7, -1
  store i32 %8, ptr %2, align 4
  %9 = icmp ne i32 %7, 0
  br i1 %9, label %10, label %11

10:                                               ; preds = %5
  store i32 2, ptr %4, align 4
  br label %12

11:                                               ; preds = %5
  store i32 0, ptr %4, align 4
  br label %12

12:                                               ; preds = %11, %10
  call void @report(ptr noundef %3)
  %13 = load i32, ptr %4, align 4
  switch i32 %13, label %15 [
    i32 0, label %14
    i32 2, label %5
  ]

14:                                               ; preds = %12
  ret void

15:                                               ; preds = %12
  unreachable
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @in_a_switch(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
  %9 = load i32, ptr %3, align 4
  switch i32 %9, label %13 [
    i32 0, label %10
    i32 1, label %11
  ]

10:                                               ; preds = %1
  store i32 1, ptr %4, align 4
  call void @report(ptr noundef %4)
  br label %24

11:                                               ; preds = %1
  store i32 2, ptr %5, align 4
  %12 = load i32, ptr %5, align 4
  store i32 %12, ptr %2, align 4
  call void @report(ptr noundef %5)
  br label %25

13:                                               ; preds = %1
  store i32 3, ptr %6, align 4
  %14 = load i32, ptr %3, align 4
  %15 = icmp sgt i32 %14, 2
  br i1 %15, label %16, label %17

16:                                               ; preds = %13
  store i32 0, ptr %2, align 4
  store i32 1, ptr %7, align 4
  br label %20

17:                                               ; preds = %13
  %18 = load i32, ptr %6, align 4
  %19 = add nsw i32 %18, 1
  store i32 %19, ptr %8, align 4
  store i32 0, ptr %7, align 4
  br label %20

20:                                               ; preds = %17, %16
  call void @report(ptr noundef %6)
  %21 = load i32, ptr %7, align 4
  switch i32 %21, label %27 [
    i32 0, label %22
    i32 1, label %25
  ]

22:                                               ; preds = %20
  %23 = load i32, ptr %8, align 4
  store i32 %23, ptr %2, align 4
  br label %25

24:                                               ; preds = %10
  store i32 9, ptr %2, align 4
  br label %25

25:                                               ; preds = %24, %22, %20, %11
  %26 = load i32, ptr %2, align 4
  ret i32 %26

27:                                               ; preds = %20
  unreachable
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @report(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  %5 = call i32 (ptr, ...) @printf(ptr noundef @.str.2, i32 noundef %4)
  ret void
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
!9 = distinct !{!9, !7}
