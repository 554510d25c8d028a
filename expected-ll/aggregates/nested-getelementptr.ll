; ModuleID = 'c-tests/aggregates/nested-getelementptr.c'
source_filename = "c-tests/aggregates/nested-getelementptr.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.board = type { i64, [4 x [2 x %struct.cell]] }
%struct.cell = type { i8, [3 x i32] }

@main.boards = internal global [2 x %struct.board] zeroinitializer, align 16

; Function Attrs: noinline nounwind optnone uwtable
define dso_local ptr @weight(ptr noundef %0, i32 noundef %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds %struct.board, ptr %5, i64 1
  %7 = getelementptr inbounds %struct.board, ptr %6, i32 0, i32 1
  %8 = load i32, ptr %4, align 4
  %9 = sext i32 %8 to i64
  %10 = getelementptr inbounds [4 x [2 x %struct.cell]], ptr %7, i64 0, i64 %9
  %11 = getelementptr inbounds [2 x %struct.cell], ptr %10, i64 0, i64 1
  %12 = getelementptr inbounds %struct.cell, ptr %11, i32 0, i32 1
  %13 = getelementptr inbounds [3 x i32], ptr %12, i64 0, i64 2
  ret ptr %13
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %2 = call ptr @weight(ptr noundef @main.boards, i32 noundef 3)
  store i32 12, ptr %2, align 4
  %3 = load i32, ptr getelementptr inbounds ([3 x i32], ptr getelementptr inbounds (%struct.cell, ptr getelementptr inbounds ([2 x %struct.cell], ptr getelementptr inbounds ([4 x [2 x %struct.cell]], ptr getelementptr inbounds (%struct.board, ptr getelementptr inbounds ([2 x %struct.board], ptr @main.boards, i64 0, i64 1), i32 0, i32 1), i64 0, i64 3), i64 0, i64 1), i32 0, i32 1), i64 0, i64 2), align 4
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
