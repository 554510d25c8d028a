; ModuleID = 'c-tests/types/atomic.c'
source_filename = "c-tests/types/atomic.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@counter = dso_local global i32 0, align 4
@.str = private unnamed_addr constant [10 x i8] c"%d %d %d\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i8, align 1
  %7 = alloca i32, align 4
  %8 = alloca i8, align 1
  %9 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  store atomic i32 1, ptr @counter seq_cst, align 4
  %10 = atomicrmw add ptr @counter, i32 1 seq_cst, align 4
  %11 = load atomic i32, ptr @counter seq_cst, align 4
  br label %12

12:                                               ; preds = %12, %0
  %13 = phi i32 [ %11, %0 ], [ %16, %12 ]
  %14 = mul nsw i32 %13, 5
  %15 = cmpxchg ptr @counter, i32 %13, i32 %14 seq_cst seq_cst, align 4
  %16 = extractvalue { i32, i1 } %15, 0
  %17 = extractvalue { i32, i1 } %15, 1
  br i1 %17, label %18, label %12

18:                                               ; preds = %12
  store i32 3, ptr %3, align 4
  %19 = load i32, ptr %3, align 4
  %20 = atomicrmw add ptr @counter, i32 %19 monotonic, align 4
  store i32 %20, ptr %4, align 4
  %21 = load i32, ptr %4, align 4
  store i32 %21, ptr %2, align 4
  store i32 13, ptr %5, align 4
  store i32 20, ptr %7, align 4
  %22 = load i32, ptr %5, align 4
  %23 = load i32, ptr %7, align 4
  %24 = cmpxchg ptr @counter, i32 %22, i32 %23 seq_cst seq_cst, align 4
  %25 = extractvalue { i32, i1 } %24, 0
  %26 = extractvalue { i32, i1 } %24, 1
  br i1 %26, label %28, label %27

27:                                               ; preds = %18
  store i32 %25, ptr %5, align 4
  br label %28

28:                                               ; preds = %27, %18
  %29 = zext i1 %26 to i8
  store i8 %29, ptr %8, align 1
  %30 = load i8, ptr %8, align 1
  %31 = trunc i8 %30 to i1
  %32 = zext i1 %31 to i8
  store i8 %32, ptr %6, align 1
  fence acquire
  %33 = load i32, ptr %2, align 4
  %34 = load i8, ptr %6, align 1
  %35 = trunc i8 %34 to i1
  %36 = zext i1 %35 to i32
  %37 = load atomic i32, ptr @counter seq_cst, align 4
  store i32 %37, ptr %9, align 4
  %38 = load i32, ptr %9, align 4
  %39 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %33, i32 noundef %36, i32 noundef %38)
  %40 = load i32, ptr %1, align 4
  ret i32 %40
}

declare i32 @printf(ptr noundef, ...) #1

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
