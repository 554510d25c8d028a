; ModuleID = 'c-tests/warnings/suspicious-statements.c'
source_filename = "c-tests/warnings/suspicious-statements.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.anon = type { [2 x i32] }

@lasting.kept = internal global i32 0, align 4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @empty_bodies(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %4 = load i32, ptr %2, align 4
  %5 = icmp ne i32 %4, 0
  br i1 %5, label %6, label %7

6:                                                ; preds = %1
  br label %7

7:                                                ; preds = %6, %1
  call void @step()
  store i32 0, ptr %3, align 4
  br label %8

8:                                                ; preds = %13, %7
  %9 = load i32, ptr %3, align 4
  %10 = load i32, ptr %2, align 4
  %11 = icmp slt i32 %9, %10
  br i1 %11, label %12, label %16

12:                                               ; preds = %8
  br label %13

13:                                               ; preds = %12
  %14 = load i32, ptr %3, align 4
  %15 = add nsw i32 %14, 1
  store i32 %15, ptr %3, align 4
  br label %8, !llvm.loop !6

16:                                               ; preds = %8
  call void @step()
  br label %17

17:                                               ; preds = %21, %16
  %18 = load i32, ptr %2, align 4
  %19 = add nsw i32 %18, -1
  store i32 %19, ptr %2, align 4
  %20 = icmp ne i32 %18, 0
  br i1 %20, label %21, label %22

21:                                               ; preds = %17
  br label %17, !llvm.loop !8

22:                                               ; preds = %17
  %23 = load i32, ptr %2, align 4
  %24 = icmp ne i32 %23, 0
  br i1 %24, label %25, label %26

25:                                               ; preds = %22
  br label %26

26:                                               ; preds = %25, %22
  ret void
}

declare void @step() #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @incomplete(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  switch i32 %3, label %5 [
    i32 0, label %4
  ]

4:                                                ; preds = %1
  call void @step()
  br label %5

5:                                                ; preds = %4, %1
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local ptr @buffer() #0 {
  %1 = alloca [8 x i8], align 1
  %2 = getelementptr inbounds [8 x i8], ptr %1, i64 0, i64 0
  ret ptr %2
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local ptr @member() #0 {
  %1 = alloca %struct.anon, align 4
  %2 = getelementptr inbounds %struct.anon, ptr %1, i32 0, i32 0
  %3 = getelementptr inbounds [2 x i32], ptr %2, i64 0, i64 1
  ret ptr %3
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local ptr @lasting(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = icmp ne ptr %3, null
  br i1 %4, label %5, label %8

5:                                                ; preds = %1
  %6 = load ptr, ptr %2, align 8
  %7 = getelementptr inbounds i32, ptr %6, i64 1
  br label %9

8:                                                ; preds = %1
  br label %9

9:                                                ; preds = %8, %5
  %10 = phi ptr [ %7, %5 ], [ @lasting.kept, %8 ]
  ret ptr %10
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
