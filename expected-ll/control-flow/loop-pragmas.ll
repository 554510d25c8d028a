; ModuleID = 'c-tests/control-flow/loop-pragmas.c'
source_filename = "c-tests/control-flow/loop-pragmas.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @loops(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  store i32 0, ptr %3, align 4
  br label %4

4:                                                ; preds = %10, %1
  %5 = load i32, ptr %3, align 4
  %6 = load i32, ptr %2, align 4
  %7 = icmp slt i32 %5, %6
  br i1 %7, label %8, label %13

8:                                                ; preds = %4
  %9 = load i32, ptr %3, align 4
  call void @step(i32 noundef %9)
  br label %10

10:                                               ; preds = %8
  %11 = load i32, ptr %3, align 4
  %12 = add nsw i32 %11, 1
  store i32 %12, ptr %3, align 4
  br label %4, !llvm.loop !6

13:                                               ; preds = %4
  br label %14

14:                                               ; preds = %18, %13
  %15 = load i32, ptr %2, align 4
  %16 = add nsw i32 %15, -1
  store i32 %16, ptr %2, align 4
  %17 = icmp ne i32 %15, 0
  br i1 %17, label %18, label %20

18:                                               ; preds = %14
  %19 = load i32, ptr %2, align 4
  call void @step(i32 noundef %19)
  br label %14, !llvm.loop !9

20:                                               ; preds = %14
  br label %21

21:                                               ; preds = %23, %20
  %22 = load i32, ptr %2, align 4
  call void @step(i32 noundef %22)
  br label %23

23:                                               ; preds = %21
  %24 = load i32, ptr %2, align 4
  %25 = add nsw i32 %24, 1
  store i32 %25, ptr %2, align 4
  %26 = icmp slt i32 %24, 3
  br i1 %26, label %21, label %27, !llvm.loop !11

27:                                               ; preds = %23
  br label %28

28:                                               ; preds = %33, %27
  %29 = load i32, ptr %2, align 4
  %30 = add nsw i32 %29, 1
  store i32 %30, ptr %2, align 4
  %31 = icmp ne i32 %29, 0
  br i1 %31, label %32, label %33

32:                                               ; preds = %28
  br label %34

33:                                               ; preds = %28
  br label %28, !llvm.loop !13

34:                                               ; preds = %32
  br label %35

35:                                               ; preds = %38, %34
  %36 = load i32, ptr %2, align 4
  %37 = icmp ne i32 %36, 0
  br i1 %37, label %38, label %41

38:                                               ; preds = %35
  %39 = load i32, ptr %2, align 4
  %40 = add nsw i32 %39, -1
  store i32 %40, ptr %2, align 4
  br label %35, !llvm.loop !20

41:                                               ; preds = %35
  br label %42

42:                                               ; preds = %45, %41
  %43 = load i32, ptr %2, align 4
  %44 = icmp ne i32 %43, 0
  br i1 %44, label %45, label %48

45:                                               ; preds = %42
  %46 = load i32, ptr %2, align 4
  %47 = add nsw i32 %46, -1
  store i32 %47, ptr %2, align 4
  br label %42, !llvm.loop !26

48:                                               ; preds = %42
  ret void
}

declare void @step(i32 noundef) #1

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
!6 = distinct !{!6, !7, !8}
!7 = !{!"llvm.loop.mustprogress"}
!8 = !{!"llvm.loop.unroll.enable"}
!9 = distinct !{!9, !7, !10}
!10 = !{!"llvm.loop.unroll.count", i32 4}
!11 = distinct !{!11, !7, !12}
!12 = !{!"llvm.loop.unroll.disable"}
!13 = distinct !{!13, !14, !15, !16}
!14 = !{!"llvm.loop.interleave.count", i32 2}
!15 = !{!"llvm.loop.vectorize.enable", i1 true}
!16 = !{!"llvm.loop.vectorize.followup_all", !17}
!17 = distinct !{!17, !18, !19}
!18 = !{!"llvm.loop.isvectorized"}
!19 = !{!"llvm.loop.unroll.count", i32 3}
!20 = distinct !{!20, !7, !21, !22}
!21 = !{!"llvm.loop.distribute.enable", i1 true}
!22 = !{!"llvm.loop.distribute.followup_all", !23}
!23 = distinct !{!23, !7, !24, !25, !15}
!24 = !{!"llvm.loop.vectorize.width", i32 4}
!25 = !{!"llvm.loop.vectorize.scalable.enable", i1 false}
!26 = distinct !{!26, !7, !27}
!27 = !{!"llvm.loop.unroll.full"}
