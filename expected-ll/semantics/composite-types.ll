; ModuleID = 'c-tests/semantics/composite-types.c'
source_filename = "c-tests/semantics/composite-types.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@function = dso_local global ptr null, align 8
@other = external global i32, align 4
@grows = dso_local global [20 x i32] zeroinitializer, align 16
@assumed_one = dso_local global [1 x i32] zeroinitializer, align 4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @early() #0 {
  %1 = load i32, ptr getelementptr inbounds ([0 x i32], ptr @grows, i64 0, i64 1), align 4
  ret i32 %1
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @inner() #0 {
  %1 = load i32, ptr getelementptr inbounds ([20 x i32], ptr @grows, i64 0, i64 1), align 4
  %2 = sext i32 %1 to i64
  %3 = add i64 %2, 80
  %4 = trunc i64 %3 to i32
  ret i32 %4
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @outer() #0 {
  %1 = load i32, ptr getelementptr inbounds ([0 x i32], ptr @grows, i64 0, i64 2), align 4
  ret i32 %1
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @late() #0 {
  %1 = load i32, ptr getelementptr inbounds ([20 x i32], ptr @grows, i64 0, i64 3), align 4
  %2 = sext i32 %1 to i64
  %3 = add i64 %2, 80
  %4 = trunc i64 %3 to i32
  ret i32 %4
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @call() #0 {
  %1 = load ptr, ptr @function, align 8
  %2 = call i32 %1(i64 noundef 1)
  %3 = load i32, ptr @assumed_one, align 4
  %4 = add nsw i32 %2, %3
  ret i32 %4
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @reach() #0 {
  %1 = alloca i32, align 4
  store i32 1, ptr %1, align 4
  %2 = load i32, ptr %1, align 4
  %3 = load i32, ptr @other, align 4
  %4 = add nsw i32 %2, %3
  ret i32 %4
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
