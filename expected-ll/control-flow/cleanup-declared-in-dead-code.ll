; ModuleID = 'c-tests/control-flow/cleanup-declared-in-dead-code.c'
source_filename = "c-tests/control-flow/cleanup-declared-in-dead-code.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @after_return() #0 {
  %1 = alloca i32, align 4
  br label %2

2:                                                ; preds = %0
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @after_break(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  br label %6

6:                                                ; preds = %18, %1
  %7 = load i32, ptr %2, align 4
  %8 = icmp ne i32 %7, 0
  br i1 %8, label %9, label %19

9:                                                ; preds = %6
  store i32 1, ptr %3, align 4
  store i32 3, ptr %4, align 4
  br label %16

10:                                               ; preds = %14
  %11 = load i32, ptr %2, align 4
  %12 = add nsw i32 %11, -1
  store i32 %12, ptr %2, align 4
  %13 = icmp ne i32 %11, 0
  br i1 %13, label %14, label %15

14:                                               ; preds = %10
  br label %10

15:                                               ; preds = %10
  store i32 0, ptr %4, align 4
  br label %16

16:                                               ; preds = %15, %9
  call void @release(ptr noundef %3)
  %17 = load i32, ptr %4, align 4
  switch i32 %17, label %20 [
    i32 0, label %18
    i32 3, label %19
  ]

18:                                               ; preds = %16
  br label %6, !llvm.loop !6

19:                                               ; preds = %16, %6
  ret void

20:                                               ; preds = %16
  unreachable
}

declare void @release(ptr noundef) #1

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
