; ModuleID = 'c-tests/control-flow/likely.c'
source_filename = "c-tests/control-flow/likely.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @conditions(i32 noundef %0, i32 noundef %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !5
  store i32 %1, ptr %4, align 4, !tbaa !5
  %5 = load i32, ptr %3, align 4, !tbaa !5
  %6 = icmp ne i32 %5, 0
  %7 = call i1 @llvm.expect.i1(i1 %6, i1 true)
  br i1 %7, label %8, label %9

8:                                                ; preds = %2
  call void @act()
  br label %9

9:                                                ; preds = %8, %2
  %10 = load i32, ptr %3, align 4, !tbaa !5
  %11 = icmp ne i32 %10, 0
  br i1 %11, label %12, label %17

12:                                               ; preds = %9
  %13 = load i32, ptr %4, align 4, !tbaa !5
  %14 = icmp ne i32 %13, 0
  %15 = call i1 @llvm.expect.i1(i1 %14, i1 false)
  br i1 %15, label %16, label %17

16:                                               ; preds = %12
  call void @act()
  br label %18

17:                                               ; preds = %12, %9
  call void @act()
  br label %18

18:                                               ; preds = %17, %16
  %19 = load i32, ptr %3, align 4, !tbaa !5
  %20 = icmp ne i32 %19, 0
  %21 = call i1 @llvm.expect.i1(i1 %20, i1 false)
  br i1 %21, label %27, label %22

22:                                               ; preds = %18
  %23 = load i32, ptr %4, align 4, !tbaa !5
  %24 = icmp ne i32 %23, 0
  %25 = call i1 @llvm.expect.i1(i1 %24, i1 false)
  br i1 %25, label %27, label %26

26:                                               ; preds = %22
  call void @act()
  br label %27

27:                                               ; preds = %26, %22, %18
  %28 = load i32, ptr %3, align 4, !tbaa !5
  %29 = icmp ne i32 %28, 0
  br i1 %29, label %30, label %34

30:                                               ; preds = %27
  %31 = load i32, ptr %4, align 4, !tbaa !5
  %32 = icmp ne i32 %31, 0
  %33 = call i1 @llvm.expect.i1(i1 %32, i1 false)
  br i1 %33, label %38, label %39

34:                                               ; preds = %27
  %35 = load i32, ptr %3, align 4, !tbaa !5
  %36 = icmp sgt i32 %35, 1
  %37 = call i1 @llvm.expect.i1(i1 %36, i1 false)
  br i1 %37, label %38, label %39

38:                                               ; preds = %34, %30
  call void @act()
  br label %39

39:                                               ; preds = %38, %34, %30
  br label %40

40:                                               ; preds = %45, %39
  %41 = load i32, ptr %3, align 4, !tbaa !5
  %42 = add nsw i32 %41, -1
  store i32 %42, ptr %3, align 4, !tbaa !5
  %43 = icmp ne i32 %41, 0
  %44 = call i1 @llvm.expect.i1(i1 %43, i1 false)
  br i1 %44, label %45, label %46

45:                                               ; preds = %40
  call void @act()
  br label %40, !llvm.loop !9

46:                                               ; preds = %40
  br label %47

47:                                               ; preds = %52, %46
  %48 = load i32, ptr %4, align 4, !tbaa !5
  %49 = icmp ne i32 %48, 0
  %50 = call i1 @llvm.expect.i1(i1 %49, i1 true)
  br i1 %50, label %51, label %55

51:                                               ; preds = %47
  call void @act()
  br label %52

52:                                               ; preds = %51
  %53 = load i32, ptr %4, align 4, !tbaa !5
  %54 = add nsw i32 %53, -1
  store i32 %54, ptr %4, align 4, !tbaa !5
  br label %47, !llvm.loop !12

55:                                               ; preds = %47
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i1 @llvm.expect.i1(i1, i1) #1

declare void @act() #2

; Function Attrs: nounwind uwtable
define dso_local void @cases(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !5
  %3 = load i32, ptr %2, align 4, !tbaa !5
  switch i32 %3, label %10 [
    i32 1, label %4
    i32 2, label %5
    i32 3, label %5
    i32 4, label %9
    i32 5, label %6
    i32 6, label %6
  ], !prof !13

4:                                                ; preds = %1
  br label %5

5:                                                ; preds = %1, %1, %4
  call void @act()
  br label %9

6:                                                ; preds = %1, %1
  call void @act()
  br label %7

7:                                                ; preds = %10, %6
  call void @act()
  br label %8

8:                                                ; preds = %7, %10
  call void @act()
  br label %9

9:                                                ; preds = %8, %5, %1
  ret void

10:                                               ; preds = %1
  %11 = sub i32 %3, 100
  %12 = icmp ule i32 %11, 800
  %13 = call i1 @llvm.expect.i1(i1 %12, i1 true)
  br i1 %13, label %7, label %8
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = distinct !{!9, !10, !11}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!"llvm.loop.unroll.disable"}
!12 = distinct !{!12, !10, !11}
!13 = !{!"branch_weights", i32 1, i32 238609295, i32 715827883, i32 238609295, i32 1, i32 1, i32 1}
