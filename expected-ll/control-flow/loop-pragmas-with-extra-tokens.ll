; ModuleID = 'c-tests/control-flow/loop-pragmas-with-extra-tokens.c'
source_filename = "c-tests/control-flow/loop-pragmas-with-extra-tokens.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @run(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  br label %3

3:                                                ; preds = %7, %1
  %4 = load i32, ptr %2, align 4
  %5 = add nsw i32 %4, -1
  store i32 %5, ptr %2, align 4
  %6 = icmp ne i32 %4, 0
  br i1 %6, label %7, label %8

7:                                                ; preds = %3
  br label %3, !llvm.loop !6

8:                                                ; preds = %3
  br label %9

9:                                                ; preds = %13, %8
  %10 = load i32, ptr %2, align 4
  %11 = add nsw i32 %10, -1
  store i32 %11, ptr %2, align 4
  %12 = icmp ne i32 %10, 0
  br i1 %12, label %13, label %14

13:                                               ; preds = %9
  br label %9, !llvm.loop !8

14:                                               ; preds = %9
  br label %15

15:                                               ; preds = %19, %14
  %16 = load i32, ptr %2, align 4
  %17 = add nsw i32 %16, -1
  store i32 %17, ptr %2, align 4
  %18 = icmp ne i32 %16, 0
  br i1 %18, label %19, label %20

19:                                               ; preds = %15
  br label %15, !llvm.loop !10

20:                                               ; preds = %15
  br label %21

21:                                               ; preds = %25, %20
  %22 = load i32, ptr %2, align 4
  %23 = add nsw i32 %22, -1
  store i32 %23, ptr %2, align 4
  %24 = icmp ne i32 %22, 0
  br i1 %24, label %25, label %26

25:                                               ; preds = %21
  br label %21, !llvm.loop !11

26:                                               ; preds = %21
  br label %27

27:                                               ; preds = %31, %26
  %28 = load i32, ptr %2, align 4
  %29 = add nsw i32 %28, -1
  store i32 %29, ptr %2, align 4
  %30 = icmp ne i32 %28, 0
  br i1 %30, label %31, label %32

31:                                               ; preds = %27
  br label %27, !llvm.loop !13

32:                                               ; preds = %27
  ret void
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
!6 = distinct !{!6, !7}
!7 = !{!"llvm.loop.mustprogress"}
!8 = distinct !{!8, !7, !9}
!9 = !{!"llvm.loop.unroll.count", i32 4}
!10 = distinct !{!10, !7}
!11 = distinct !{!11, !7, !12}
!12 = !{!"llvm.loop.unroll.count", i32 8}
!13 = distinct !{!13, !7, !14, !15, !16}
!14 = !{!"llvm.loop.vectorize.width", i32 4}
!15 = !{!"llvm.loop.vectorize.scalable.enable", i1 false}
!16 = !{!"llvm.loop.vectorize.enable", i1 true}
