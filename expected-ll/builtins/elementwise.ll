; ModuleID = 'c-tests/builtins/elementwise.c'
source_filename = "c-tests/builtins/elementwise.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [7 x i8] c"%d %d\0A\00", align 1
@.str.1 = private unnamed_addr constant [8 x i8] c"%d %ld\0A\00", align 1
@.str.2 = private unnamed_addr constant [10 x i8] c"%d %d %d\0A\00", align 1
@.str.3 = private unnamed_addr constant [10 x i8] c"%d %d %g\0A\00", align 1
@.str.4 = private unnamed_addr constant [7 x i8] c"%d %g\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local <4 x float> @mathematics(<4 x float> noundef %0, <4 x float> noundef %1, double noundef %2) #0 {
  %4 = alloca <4 x float>, align 16
  %5 = alloca <4 x float>, align 16
  %6 = alloca double, align 8
  store <4 x float> %0, ptr %4, align 16
  store <4 x float> %1, ptr %5, align 16
  store double %2, ptr %6, align 8
  %7 = load <4 x float>, ptr %4, align 16
  %8 = load <4 x float>, ptr %5, align 16
  %9 = call <4 x float> @llvm.sqrt.v4f32(<4 x float> %8)
  %10 = load <4 x float>, ptr %4, align 16
  %11 = call <4 x float> @llvm.fabs.v4f32(<4 x float> %10)
  %12 = call <4 x float> @llvm.fma.v4f32(<4 x float> %7, <4 x float> %9, <4 x float> %11)
  store <4 x float> %12, ptr %4, align 16
  %13 = load <4 x float>, ptr %4, align 16
  %14 = call <4 x float> @llvm.floor.v4f32(<4 x float> %13)
  %15 = load <4 x float>, ptr %4, align 16
  %16 = load <4 x float>, ptr %5, align 16
  %17 = call <4 x float> @llvm.minnum.v4f32(<4 x float> %15, <4 x float> %16)
  %18 = call <4 x float> @llvm.copysign.v4f32(<4 x float> %14, <4 x float> %17)
  store <4 x float> %18, ptr %4, align 16
  %19 = load double, ptr %6, align 8
  %20 = call double @llvm.pow.f64(double %19, double 2.000000e+00)
  %21 = load double, ptr %6, align 8
  %22 = call double @llvm.log2.f64(double %21)
  %23 = fadd double %20, %22
  %24 = load double, ptr %6, align 8
  %25 = call double @llvm.trunc.f64(double %24)
  %26 = fadd double %23, %25
  %27 = fptrunc double %26 to float
  %28 = load <4 x float>, ptr %5, align 16
  %29 = insertelement <4 x float> %28, float %27, i32 0
  store <4 x float> %29, ptr %5, align 16
  %30 = load <4 x float>, ptr %4, align 16
  %31 = load <4 x float>, ptr %5, align 16
  %32 = fadd <4 x float> %30, %31
  ret <4 x float> %32
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.sqrt.v4f32(<4 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fabs.v4f32(<4 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fma.v4f32(<4 x float>, <4 x float>, <4 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.floor.v4f32(<4 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.minnum.v4f32(<4 x float>, <4 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.copysign.v4f32(<4 x float>, <4 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.pow.f64(double, double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.log2.f64(double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.trunc.f64(double) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca <4 x i32>, align 16
  %2 = alloca <4 x i32>, align 16
  %3 = alloca <8 x i8>, align 8
  %4 = alloca <4 x float>, align 16
  %5 = alloca i16, align 2
  store <4 x i32> <i32 -7, i32 2, i32 2147483647, i32 4>, ptr %1, align 16
  store <4 x i32> <i32 3, i32 2, i32 5, i32 0>, ptr %2, align 16
  store <8 x i8> <i8 1, i8 2, i8 -6, i8 4, i8 5, i8 6, i8 7, i8 8>, ptr %3, align 8
  store <4 x float> <float 1.500000e+00, float -2.000000e+00, float 9.000000e+00, float 4.000000e+00>, ptr %4, align 16
  store i16 -3, ptr %5, align 2
  %6 = load <4 x i32>, ptr %1, align 16
  %7 = call <4 x i32> @llvm.abs.v4i32(<4 x i32> %6, i1 false)
  %8 = extractelement <4 x i32> %7, i32 0
  %9 = load <4 x i32>, ptr %1, align 16
  %10 = load <4 x i32>, ptr %1, align 16
  %11 = call <4 x i32> @llvm.sadd.sat.v4i32(<4 x i32> %9, <4 x i32> %10)
  %12 = extractelement <4 x i32> %11, i32 2
  %13 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %8, i32 noundef %12)
  %14 = load <8 x i8>, ptr %3, align 8
  %15 = load <8 x i8>, ptr %3, align 8
  %16 = call <8 x i8> @llvm.uadd.sat.v8i8(<8 x i8> %14, <8 x i8> %15)
  %17 = extractelement <8 x i8> %16, i32 2
  %18 = zext i8 %17 to i32
  %19 = load <8 x i8>, ptr %3, align 8
  %20 = call <8 x i8> @llvm.bitreverse.v8i8(<8 x i8> %19)
  %21 = extractelement <8 x i8> %20, i32 0
  %22 = zext i8 %21 to i32
  %23 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %18, i32 noundef %22)
  %24 = load i16, ptr %5, align 2
  %25 = sext i16 %24 to i32
  %26 = call i32 @llvm.abs.i32(i32 %25, i1 false)
  %27 = load i16, ptr %5, align 2
  %28 = sext i16 %27 to i64
  %29 = call i64 @llvm.smax.i64(i64 %28, i64 2)
  %30 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %26, i64 noundef %29)
  %31 = load <4 x i32>, ptr %1, align 16
  %32 = call i32 @llvm.vector.reduce.smin.v4i32(<4 x i32> %31)
  %33 = load <8 x i8>, ptr %3, align 8
  %34 = call i8 @llvm.vector.reduce.umax.v8i8(<8 x i8> %33)
  %35 = zext i8 %34 to i32
  %36 = load <8 x i8>, ptr %3, align 8
  %37 = call i8 @llvm.vector.reduce.add.v8i8(<8 x i8> %36)
  %38 = zext i8 %37 to i32
  %39 = call i32 (ptr, ...) @printf(ptr noundef @.str.2, i32 noundef %32, i32 noundef %35, i32 noundef %38)
  %40 = load <8 x i8>, ptr %3, align 8
  %41 = call i8 @llvm.vector.reduce.xor.v8i8(<8 x i8> %40)
  %42 = zext i8 %41 to i32
  %43 = load <4 x i32>, ptr %2, align 16
  %44 = call i32 @llvm.vector.reduce.mul.v4i32(<4 x i32> %43)
  %45 = load <4 x float>, ptr %4, align 16
  %46 = call float @llvm.vector.reduce.fmax.v4f32(<4 x float> %45)
  %47 = fpext float %46 to double
  %48 = call i32 (ptr, ...) @printf(ptr noundef @.str.3, i32 noundef %42, i32 noundef %44, double noundef %47)
  %49 = load <4 x i32>, ptr %1, align 16
  %50 = load <4 x i32>, ptr %2, align 16
  %51 = and <4 x i32> %50, <i32 3, i32 3, i32 3, i32 3>
  %52 = extractelement <4 x i32> %51, i64 0
  %53 = extractelement <4 x i32> %49, i32 %52
  %54 = insertelement <4 x i32> poison, i32 %53, i64 0
  %55 = extractelement <4 x i32> %51, i64 1
  %56 = extractelement <4 x i32> %49, i32 %55
  %57 = insertelement <4 x i32> %54, i32 %56, i64 1
  %58 = extractelement <4 x i32> %51, i64 2
  %59 = extractelement <4 x i32> %49, i32 %58
  %60 = insertelement <4 x i32> %57, i32 %59, i64 2
  %61 = extractelement <4 x i32> %51, i64 3
  %62 = extractelement <4 x i32> %49, i32 %61
  %63 = insertelement <4 x i32> %60, i32 %62, i64 3
  %64 = extractelement <4 x i32> %63, i32 2
  %65 = load <4 x float>, ptr %4, align 16
  %66 = load <4 x float>, ptr %4, align 16
  %67 = call <4 x float> @mathematics(<4 x float> noundef %65, <4 x float> noundef %66, double noundef 4.000000e+00)
  %68 = extractelement <4 x float> %67, i32 2
  %69 = fpext float %68 to double
  %70 = call i32 (ptr, ...) @printf(ptr noundef @.str.4, i32 noundef %64, double noundef %69)
  ret i32 0
}

declare i32 @printf(ptr noundef, ...) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.abs.v4i32(<4 x i32>, i1 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.sadd.sat.v4i32(<4 x i32>, <4 x i32>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x i8> @llvm.uadd.sat.v8i8(<8 x i8>, <8 x i8>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x i8> @llvm.bitreverse.v8i8(<8 x i8>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.abs.i32(i32, i1 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smax.i64(i64, i64) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.smin.v4i32(<4 x i32>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.vector.reduce.umax.v8i8(<8 x i8>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.vector.reduce.add.v8i8(<8 x i8>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.vector.reduce.xor.v8i8(<8 x i8>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.mul.v4i32(<4 x i32>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vector.reduce.fmax.v4f32(<4 x float>) #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="128" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
