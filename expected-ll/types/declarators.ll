; ModuleID = 'c-tests/types/declarators.c'
source_filename = "c-tests/types/declarators.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@rows = internal global [2 x [3 x i32]] [[3 x i32] [i32 1, i32 2, i32 3], [3 x i32] [i32 4, i32 5, i32 6]], align 16

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca [2 x ptr], align 16
  store i32 0, ptr %1, align 4
  %3 = call ptr @row(i32 noundef 0)
  %4 = getelementptr inbounds [3 x i32], ptr %3, i64 0, i64 0
  store ptr %4, ptr %2, align 8
  %5 = getelementptr inbounds ptr, ptr %2, i64 1
  %6 = call ptr @row(i32 noundef 1)
  %7 = getelementptr inbounds [3 x i32], ptr %6, i64 0, i64 2
  store ptr %7, ptr %5, align 8
  %8 = call ptr @chooser()
  %9 = getelementptr inbounds [2 x ptr], ptr %2, i64 0, i64 0
  %10 = load ptr, ptr %9, align 16
  %11 = load i32, ptr %10, align 4
  %12 = getelementptr inbounds [2 x ptr], ptr %2, i64 0, i64 1
  %13 = load ptr, ptr %12, align 8
  %14 = load i32, ptr %13, align 4
  %15 = add nsw i32 %11, %14
  %16 = call i32 %8(i32 noundef %15)
  ret i32 %16
}

; Function Attrs: noinline nounwind optnone uwtable
define internal ptr @row(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sext i32 %3 to i64
  %5 = getelementptr inbounds [2 x [3 x i32]], ptr @rows, i64 0, i64 %4
  ret ptr %5
}

; Function Attrs: noinline nounwind optnone uwtable
define internal ptr @chooser() #0 {
  ret ptr @twice
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @twice(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = mul nsw i32 2, %3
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
