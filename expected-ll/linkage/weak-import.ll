; ModuleID = 'c-tests/linkage/weak-import.c'
source_filename = "c-tests/linkage/weak-import.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@variable = extern_weak global i32, align 4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @defined() #0 {
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @use() #0 {
  %1 = icmp ne ptr @function, null
  br i1 %1, label %2, label %3

2:                                                ; preds = %0
  call void @function()
  br label %3

3:                                                ; preds = %2, %0
  br i1 true, label %4, label %5

4:                                                ; preds = %3
  call void @defined()
  br label %5

5:                                                ; preds = %4, %3
  %6 = icmp ne ptr @variable, null
  br i1 %6, label %7, label %9

7:                                                ; preds = %5
  %8 = load i32, ptr @variable, align 4
  br label %10

9:                                                ; preds = %5
  br label %10

10:                                               ; preds = %9, %7
  %11 = phi i32 [ %8, %7 ], [ 0, %9 ]
  ret i32 %11
}

declare extern_weak void @function() #1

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
