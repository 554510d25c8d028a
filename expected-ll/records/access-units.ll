; ModuleID = 'c-tests/records/access-units.c'
source_filename = "c-tests/records/access-units.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.Merged = type { i64 }
%struct.Clipped = type { [3 x i8], i8 }
%struct.Barrier = type { i8, [3 x i8], i8, [3 x i8] }
%struct.Wide = type { i64, i64, i128 }
%struct.Odd = type { i8, [3 x i8], i16 }
%union.Mixed = type { i40, [8 x i8] }
%struct.Empty = type { i32, [0 x i32], i8 }
%struct.Aligned = type { i8, [31 x i8], i32, [28 x i8] }

@merged = dso_local global %struct.Merged zeroinitializer, align 4
@clipped = dso_local global %struct.Clipped zeroinitializer, align 4
@barrier = dso_local global %struct.Barrier zeroinitializer, align 4
@wide = dso_local global %struct.Wide zeroinitializer, align 16
@odd = dso_local global %struct.Odd zeroinitializer, align 1
@mixed = dso_local global %union.Mixed zeroinitializer, align 8
@empty = dso_local global %struct.Empty zeroinitializer, align 4
@aligned = dso_local global %struct.Aligned zeroinitializer, align 32

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %2 = load i64, ptr @merged, align 4
  %3 = shl i64 %2, 49
  %4 = ashr i64 %3, 57
  %5 = trunc i64 %4 to i8
  %6 = sext i8 %5 to i32
  %7 = load i64, ptr @merged, align 4
  %8 = shl i64 %7, 12
  %9 = ashr i64 %8, 44
  %10 = trunc i64 %9 to i32
  %11 = add nsw i32 %6, %10
  %12 = load i24, ptr @clipped, align 4
  %13 = sext i24 %12 to i32
  %14 = add nsw i32 %11, %13
  %15 = load i8, ptr getelementptr inbounds (%struct.Barrier, ptr @barrier, i32 0, i32 2), align 4
  %16 = sext i8 %15 to i32
  %17 = add nsw i32 %14, %16
  %18 = sext i32 %17 to i64
  %19 = load i64, ptr getelementptr inbounds (%struct.Wide, ptr @wide, i32 0, i32 1), align 8
  %20 = shl i64 %19, 4
  %21 = ashr i64 %20, 4
  %22 = add nsw i64 %18, %21
  %23 = sext i64 %22 to i128
  %24 = load i128, ptr getelementptr inbounds (%struct.Wide, ptr @wide, i32 0, i32 2), align 16
  %25 = shl i128 %24, 28
  %26 = ashr i128 %25, 28
  %27 = add nsw i128 %23, %26
  %28 = load i24, ptr getelementptr inbounds (%struct.Odd, ptr @odd, i32 0, i32 1), align 1
  %29 = shl i24 %28, 7
  %30 = ashr i24 %29, 7
  %31 = sext i24 %30 to i32
  %32 = sext i32 %31 to i128
  %33 = add nsw i128 %27, %32
  %34 = load i64, ptr @mixed, align 8
  %35 = shl i64 %34, 31
  %36 = ashr i64 %35, 31
  %37 = sext i64 %36 to i128
  %38 = add nsw i128 %33, %37
  %39 = load i8, ptr getelementptr inbounds (%struct.Empty, ptr @empty, i32 0, i32 2), align 4
  %40 = sext i8 %39 to i128
  %41 = add nsw i128 %38, %40
  %42 = trunc i128 %41 to i32
  ret i32 %42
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
