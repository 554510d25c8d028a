; ModuleID = 'c-tests/semantics/vector-operands.c'
source_filename = "c-tests/semantics/vector-operands.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.anon = type { <4 x i32>, i32 }

@folded = dso_local global <4 x i32> <i32 4, i32 5, i32 3, i32 3>, align 16
@compared = dso_local global <4 x i32> <i32 -1, i32 0, i32 -1, i32 -1>, align 16
@recast = dso_local global <4 x i32> <i32 0, i32 1072693248, i32 0, i32 0>, align 16
@elided = dso_local global %struct.anon { <4 x i32> <i32 1, i32 2, i32 3, i32 4>, i32 5 }, align 16

; Function Attrs: noinline nounwind optnone uwtable
define dso_local <4 x i32> @operate(<4 x i32> noundef %0, <16 x i8> noundef %1, <2 x double> noundef %2, i8 noundef signext %3, i64 noundef %4) #0 {
  %6 = alloca <4 x i32>, align 16
  %7 = alloca <16 x i8>, align 16
  %8 = alloca <2 x double>, align 16
  %9 = alloca i8, align 1
  %10 = alloca i64, align 8
  store <4 x i32> %0, ptr %6, align 16
  store <16 x i8> %1, ptr %7, align 16
  store <2 x double> %2, ptr %8, align 16
  store i8 %3, ptr %9, align 1
  store i64 %4, ptr %10, align 8
  %11 = load <4 x i32>, ptr %6, align 16
  %12 = load i8, ptr %9, align 1
  %13 = sext i8 %12 to i32
  %14 = insertelement <4 x i32> poison, i32 %13, i64 0
  %15 = shufflevector <4 x i32> %14, <4 x i32> poison, <4 x i32> zeroinitializer
  %16 = add <4 x i32> %11, %15
  %17 = sub <4 x i32> %16, <i32 1, i32 1, i32 1, i32 1>
  store <4 x i32> %17, ptr %6, align 16
  %18 = load <16 x i8>, ptr %7, align 16
  %19 = add <16 x i8> %18, <i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1>
  store <16 x i8> %19, ptr %7, align 16
  %20 = load i8, ptr %9, align 1
  %21 = sext i8 %20 to i32
  %22 = insertelement <16 x i32> poison, i32 %21, i64 0
  %23 = shufflevector <16 x i32> %22, <16 x i32> poison, <16 x i32> zeroinitializer
  %24 = load <16 x i8>, ptr %7, align 16
  %25 = trunc <16 x i32> %23 to <16 x i8>
  %26 = shl <16 x i8> %24, %25
  store <16 x i8> %26, ptr %7, align 16
  %27 = load <4 x i32>, ptr %6, align 16
  %28 = load i64, ptr %10, align 8
  %29 = insertelement <4 x i64> poison, i64 %28, i64 0
  %30 = shufflevector <4 x i64> %29, <4 x i64> poison, <4 x i32> zeroinitializer
  %31 = trunc <4 x i64> %30 to <4 x i32>
  %32 = ashr <4 x i32> %27, %31
  store <4 x i32> %32, ptr %6, align 16
  %33 = load <4 x i32>, ptr %6, align 16
  %34 = shl <4 x i32> <i32 1, i32 1, i32 1, i32 1>, %33
  store <4 x i32> %34, ptr %6, align 16
  %35 = load <4 x i32>, ptr %6, align 16
  %36 = load <16 x i8>, ptr %7, align 16
  %37 = bitcast <16 x i8> %36 to <4 x i32>
  %38 = add <4 x i32> %35, %37
  store <4 x i32> %38, ptr %6, align 16
  %39 = load <16 x i8>, ptr %7, align 16
  %40 = bitcast <16 x i8> %39 to <4 x i32>
  %41 = load <4 x i32>, ptr %6, align 16
  %42 = add <4 x i32> %41, %40
  store <4 x i32> %42, ptr %6, align 16
  %43 = load <2 x double>, ptr %8, align 16
  %44 = load i8, ptr %9, align 1
  %45 = sitofp i8 %44 to double
  %46 = insertelement <2 x double> poison, double %45, i64 0
  %47 = shufflevector <2 x double> %46, <2 x double> poison, <2 x i32> zeroinitializer
  %48 = call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %43, <2 x double> <double 2.000000e+00, double 2.000000e+00>, <2 x double> %47)
  %49 = fadd <2 x double> %48, <double 1.000000e+00, double 1.000000e+00>
  store <2 x double> %49, ptr %8, align 16
  %50 = load <2 x double>, ptr %8, align 16
  %51 = load <2 x double>, ptr %8, align 16
  %52 = fcmp olt <2 x double> %50, %51
  %53 = sext <2 x i1> %52 to <2 x i64>
  %54 = bitcast <2 x i64> %53 to <4 x i32>
  store <4 x i32> %54, ptr %6, align 16
  %55 = load <4 x i32>, ptr %6, align 16
  %56 = load <4 x i32>, ptr %6, align 16
  %57 = add <4 x i32> %55, %56
  %58 = extractelement <4 x i32> %57, i32 2
  %59 = load <4 x i32>, ptr %6, align 16
  %60 = insertelement <4 x i32> %59, i32 %58, i32 1
  store <4 x i32> %60, ptr %6, align 16
  %61 = load i8, ptr %9, align 1
  %62 = sext i8 %61 to i32
  %63 = icmp ne i32 %62, 0
  br i1 %63, label %64, label %66

64:                                               ; preds = %5
  %65 = load <4 x i32>, ptr %6, align 16
  br label %69

66:                                               ; preds = %5
  %67 = load <4 x i32>, ptr %6, align 16
  %68 = add <4 x i32> %67, <i32 1, i32 1, i32 1, i32 1>
  br label %69

69:                                               ; preds = %66, %64
  %70 = phi <4 x i32> [ %65, %64 ], [ %68, %66 ]
  ret <4 x i32> %70
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x double> @llvm.fmuladd.v2f64(<2 x double>, <2 x double>, <2 x double>) #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="128" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
