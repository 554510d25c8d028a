; ModuleID = 'c-tests/options/rounding-math.c'
source_filename = "c-tests/options/rounding-math.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@folded.third = internal global double 0x3FD5555555555555, align 8
@__const.folded.exact = private unnamed_addr constant [2 x double] [double 1.000000e+00, double 1.500000e+00], align 16

; Function Attrs: noinline nounwind optnone strictfp uwtable
define dso_local double @arithmetic(double noundef %0, float noundef %1, i32 noundef %2, i32 noundef %3) #0 {
  %5 = alloca double, align 8
  %6 = alloca float, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  store double %0, ptr %5, align 8
  store float %1, ptr %6, align 4
  store i32 %2, ptr %7, align 4
  store i32 %3, ptr %8, align 4
  %9 = load double, ptr %5, align 8
  %10 = call double @llvm.experimental.constrained.fadd.f64(double %9, double 1.000000e+00, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  store double %10, ptr %5, align 8
  %11 = load i32, ptr %7, align 4
  %12 = call float @llvm.experimental.constrained.sitofp.f32.i32(i32 %11, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %13 = load float, ptr %6, align 4
  %14 = call float @llvm.experimental.constrained.fsub.f32(float %13, float %12, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  store float %14, ptr %6, align 4
  %15 = load double, ptr %5, align 8
  %16 = fneg double %15
  %17 = load float, ptr %6, align 4
  %18 = call double @llvm.experimental.constrained.fpext.f64.f32(float %17, metadata !"fpexcept.ignore") #7
  %19 = call double @llvm.experimental.constrained.fdiv.f64(double %16, double %18, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %20 = call double @llvm.experimental.constrained.sitofp.f64.i32(i32 3, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %21 = call double @llvm.experimental.constrained.fdiv.f64(double 2.000000e+00, double %20, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %22 = call double @llvm.experimental.constrained.fadd.f64(double %19, double %21, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %23 = load double, ptr %5, align 8
  %24 = load i32, ptr %8, align 4
  %25 = call double @llvm.experimental.constrained.uitofp.f64.i32(i32 %24, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %26 = fneg double %23
  %27 = call double @llvm.experimental.constrained.fmuladd.f64(double %26, double %25, double %22, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  store double %27, ptr %5, align 8
  %28 = load double, ptr %5, align 8
  %29 = load float, ptr %6, align 4
  %30 = call double @llvm.experimental.constrained.fpext.f64.f32(float %29, metadata !"fpexcept.ignore") #7
  %31 = call i1 @llvm.experimental.constrained.fcmps.f64(double %28, double %30, metadata !"olt", metadata !"fpexcept.ignore") #7
  br i1 %31, label %40, label %32

32:                                               ; preds = %4
  %33 = load double, ptr %5, align 8
  %34 = load i32, ptr %7, align 4
  %35 = call double @llvm.experimental.constrained.sitofp.f64.i32(i32 %34, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %36 = call i1 @llvm.experimental.constrained.fcmp.f64(double %33, double %35, metadata !"oeq", metadata !"fpexcept.ignore") #7
  br i1 %36, label %40, label %37

37:                                               ; preds = %32
  %38 = load double, ptr %5, align 8
  %39 = call i1 @llvm.experimental.constrained.fcmp.f64(double %38, double 0.000000e+00, metadata !"une", metadata !"fpexcept.ignore") #7
  br i1 %39, label %47, label %40

40:                                               ; preds = %37, %32, %4
  %41 = load double, ptr %5, align 8
  %42 = call i32 @llvm.experimental.constrained.fptosi.i32.f64(double %41, metadata !"fpexcept.ignore") #7
  %43 = load float, ptr %6, align 4
  %44 = call i32 @llvm.experimental.constrained.fptoui.i32.f32(float %43, metadata !"fpexcept.ignore") #7
  %45 = add i32 %42, %44
  %46 = call float @llvm.experimental.constrained.uitofp.f32.i32(i32 %45, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  br label %50

47:                                               ; preds = %37
  %48 = load double, ptr %5, align 8
  %49 = call float @llvm.experimental.constrained.fptrunc.f32.f64(double %48, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  br label %50

50:                                               ; preds = %47, %40
  %51 = phi float [ %46, %40 ], [ %49, %47 ]
  %52 = call double @llvm.experimental.constrained.fpext.f64.f32(float %51, metadata !"fpexcept.ignore") #7
  ret double %52
}

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.fadd.f64(double, double, metadata, metadata) #1

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare float @llvm.experimental.constrained.sitofp.f32.i32(i32, metadata, metadata) #1

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare float @llvm.experimental.constrained.fsub.f32(float, float, metadata, metadata) #1

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.fpext.f64.f32(float, metadata) #1

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.fdiv.f64(double, double, metadata, metadata) #1

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.sitofp.f64.i32(i32, metadata, metadata) #1

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.uitofp.f64.i32(i32, metadata, metadata) #1

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.fmul.f64(double, double, metadata, metadata) #1

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.fmuladd.f64(double, double, double, metadata, metadata) #1

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare i1 @llvm.experimental.constrained.fcmps.f64(double, double, metadata, metadata) #1

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare i1 @llvm.experimental.constrained.fcmp.f64(double, double, metadata, metadata) #1

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare i32 @llvm.experimental.constrained.fptosi.i32.f64(double, metadata) #1

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare i32 @llvm.experimental.constrained.fptoui.i32.f32(float, metadata) #1

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare float @llvm.experimental.constrained.uitofp.f32.i32(i32, metadata, metadata) #1

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare float @llvm.experimental.constrained.fptrunc.f32.f64(double, metadata, metadata) #1

; Function Attrs: noinline nounwind optnone strictfp uwtable
define dso_local double @library(double noundef %0, ptr noundef %1, ptr noundef %2) #0 {
  %4 = alloca double, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store double %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %5, align 8
  %8 = load ptr, ptr %6, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 8 %8, i64 32, i1 false) #7
  %9 = load double, ptr %4, align 8
  %10 = call double @llvm.experimental.constrained.sqrt.f64(double %9, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %11 = load double, ptr %4, align 8
  %12 = call double @llvm.experimental.constrained.floor.f64(double %11, metadata !"fpexcept.ignore") #7
  %13 = call double @llvm.experimental.constrained.fadd.f64(double %10, double %12, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %14 = load double, ptr %4, align 8
  %15 = load double, ptr %4, align 8
  %16 = load double, ptr %4, align 8
  %17 = call double @llvm.experimental.constrained.fma.f64(double %14, double %15, double %16, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %18 = call double @llvm.experimental.constrained.fadd.f64(double %13, double %17, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %19 = load double, ptr %4, align 8
  %20 = call double @llvm.experimental.constrained.sitofp.f64.i32(i32 2, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %21 = call double @llvm.experimental.constrained.frem.f64(double %19, double %20, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %22 = call double @llvm.experimental.constrained.fadd.f64(double %18, double %21, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %23 = load double, ptr %4, align 8
  %24 = call double @ldexp(double noundef %23, i32 noundef 2) #8
  %25 = call double @llvm.experimental.constrained.fadd.f64(double %22, double %24, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %26 = load double, ptr %4, align 8
  %27 = call i64 @llvm.experimental.constrained.lrint.i64.f64(double %26, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %28 = call double @llvm.experimental.constrained.sitofp.f64.i64(i64 %27, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %29 = call double @llvm.experimental.constrained.fadd.f64(double %25, double %28, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %30 = load double, ptr %4, align 8
  %31 = call double @other(double noundef %30) #7
  %32 = call double @llvm.experimental.constrained.fadd.f64(double %29, double %31, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %33 = load double, ptr %4, align 8
  %34 = call double @llvm.fabs.f64(double %33) #7
  %35 = call double @llvm.experimental.constrained.fadd.f64(double %32, double %34, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %36 = load double, ptr %4, align 8
  %37 = call double @llvm.experimental.constrained.sitofp.f64.i32(i32 1, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %38 = call i1 @llvm.experimental.constrained.fcmp.f64(double %36, double %37, metadata !"olt", metadata !"fpexcept.ignore") #7
  %39 = zext i1 %38 to i32
  %40 = call double @llvm.experimental.constrained.sitofp.f64.i32(i32 %39, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %41 = call double @llvm.experimental.constrained.fadd.f64(double %35, double %40, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %42 = load double, ptr %4, align 8
  %43 = call i1 @llvm.is.fpclass.f64(double %42, i32 3) #7
  %44 = zext i1 %43 to i32
  %45 = call double @llvm.experimental.constrained.sitofp.f64.i32(i32 %44, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %46 = call double @llvm.experimental.constrained.fadd.f64(double %41, double %45, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %47 = load double, ptr %4, align 8
  %48 = call double @llvm.experimental.constrained.sitofp.f64.i32(i32 0, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %49 = call double @llvm.experimental.constrained.maxnum.f64(double %47, double %48, metadata !"fpexcept.ignore") #7
  %50 = call double @llvm.experimental.constrained.fadd.f64(double %46, double %49, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %51 = load double, ptr %4, align 8
  %52 = call double @llvm.experimental.constrained.powi.f64(double %51, i32 3, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %53 = call double @llvm.experimental.constrained.fadd.f64(double %50, double %52, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  ret double %53
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #2

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.sqrt.f64(double, metadata, metadata) #1

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.floor.f64(double, metadata) #1

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.fma.f64(double, double, double, metadata, metadata) #1

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.frem.f64(double, double, metadata, metadata) #1

; Function Attrs: nounwind willreturn memory(none)
declare double @ldexp(double noundef, i32 noundef) #3

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare i64 @llvm.experimental.constrained.lrint.i64.f64(double, metadata, metadata) #1

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.sitofp.f64.i64(i64, metadata, metadata) #1

declare double @other(double noundef) #4

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #5

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #5

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.maxnum.f64(double, double, metadata) #1

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.powi.f64(double, i32, metadata, metadata) #1

; Function Attrs: noinline nounwind optnone strictfp uwtable
define dso_local <4 x float> @lanes(<4 x float> noundef %0, <4 x float> noundef %1) #6 {
  %3 = alloca <4 x float>, align 16
  %4 = alloca <4 x float>, align 16
  store <4 x float> %0, ptr %3, align 16
  store <4 x float> %1, ptr %4, align 16
  %5 = load <4 x float>, ptr %3, align 16
  %6 = load <4 x float>, ptr %4, align 16
  %7 = load <4 x float>, ptr %3, align 16
  %8 = call <4 x float> @llvm.experimental.constrained.fmuladd.v4f32(<4 x float> %5, <4 x float> %6, <4 x float> %7, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  ret <4 x float> %8
}

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare <4 x float> @llvm.experimental.constrained.fmul.v4f32(<4 x float>, <4 x float>, metadata, metadata) #1

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare <4 x float> @llvm.experimental.constrained.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>, metadata, metadata) #1

; Function Attrs: noinline nounwind optnone strictfp uwtable
define dso_local { double, double } @product(double noundef %0, double noundef %1, double noundef %2, double noundef %3) #0 {
  %5 = alloca { double, double }, align 8
  %6 = alloca { double, double }, align 8
  %7 = alloca { double, double }, align 8
  %8 = getelementptr inbounds { double, double }, ptr %6, i32 0, i32 0
  store double %0, ptr %8, align 8
  %9 = getelementptr inbounds { double, double }, ptr %6, i32 0, i32 1
  store double %1, ptr %9, align 8
  %10 = getelementptr inbounds { double, double }, ptr %7, i32 0, i32 0
  store double %2, ptr %10, align 8
  %11 = getelementptr inbounds { double, double }, ptr %7, i32 0, i32 1
  store double %3, ptr %11, align 8
  %12 = getelementptr inbounds { double, double }, ptr %6, i32 0, i32 0
  %13 = load double, ptr %12, align 8
  %14 = getelementptr inbounds { double, double }, ptr %6, i32 0, i32 1
  %15 = load double, ptr %14, align 8
  %16 = getelementptr inbounds { double, double }, ptr %7, i32 0, i32 0
  %17 = load double, ptr %16, align 8
  %18 = getelementptr inbounds { double, double }, ptr %7, i32 0, i32 1
  %19 = load double, ptr %18, align 8
  %20 = call double @llvm.experimental.constrained.fmul.f64(double %13, double %17, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %21 = call double @llvm.experimental.constrained.fmul.f64(double %15, double %19, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %22 = call double @llvm.experimental.constrained.fmul.f64(double %13, double %19, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %23 = call double @llvm.experimental.constrained.fmul.f64(double %15, double %17, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %24 = call double @llvm.experimental.constrained.fsub.f64(double %20, double %21, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %25 = call double @llvm.experimental.constrained.fadd.f64(double %22, double %23, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %26 = call i1 @llvm.experimental.constrained.fcmp.f64(double %24, double %24, metadata !"uno", metadata !"fpexcept.ignore") #7
  br i1 %26, label %27, label %33, !prof !6

27:                                               ; preds = %4
  %28 = call i1 @llvm.experimental.constrained.fcmp.f64(double %25, double %25, metadata !"uno", metadata !"fpexcept.ignore") #7
  br i1 %28, label %29, label %33, !prof !6

29:                                               ; preds = %27
  %30 = call { double, double } @__muldc3(double noundef %13, double noundef %15, double noundef %17, double noundef %19) #9
  %31 = extractvalue { double, double } %30, 0
  %32 = extractvalue { double, double } %30, 1
  br label %33

33:                                               ; preds = %29, %27, %4
  %34 = phi double [ %24, %4 ], [ %24, %27 ], [ %31, %29 ]
  %35 = phi double [ %25, %4 ], [ %25, %27 ], [ %32, %29 ]
  %36 = getelementptr inbounds { double, double }, ptr %6, i32 0, i32 0
  %37 = load double, ptr %36, align 8
  %38 = getelementptr inbounds { double, double }, ptr %6, i32 0, i32 1
  %39 = load double, ptr %38, align 8
  %40 = getelementptr inbounds { double, double }, ptr %7, i32 0, i32 0
  %41 = load double, ptr %40, align 8
  %42 = getelementptr inbounds { double, double }, ptr %7, i32 0, i32 1
  %43 = load double, ptr %42, align 8
  %44 = call { double, double } @__divdc3(double noundef %37, double noundef %39, double noundef %41, double noundef %43) #9
  %45 = extractvalue { double, double } %44, 0
  %46 = extractvalue { double, double } %44, 1
  %47 = call double @llvm.experimental.constrained.fadd.f64(double %34, double %45, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %48 = call double @llvm.experimental.constrained.fadd.f64(double %35, double %46, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %49 = getelementptr inbounds { double, double }, ptr %5, i32 0, i32 0
  %50 = getelementptr inbounds { double, double }, ptr %5, i32 0, i32 1
  store double %47, ptr %49, align 8
  store double %48, ptr %50, align 8
  %51 = load { double, double }, ptr %5, align 8
  ret { double, double } %51
}

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.fsub.f64(double, double, metadata, metadata) #1

declare { double, double } @__muldc3(double, double, double, double)

declare { double, double } @__divdc3(double, double, double, double)

; Function Attrs: noinline nounwind optnone strictfp uwtable
define dso_local double @folded(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = alloca [2 x double], align 16
  %6 = alloca [1 x double], align 8
  store i32 %0, ptr %2, align 4
  %7 = call double @llvm.experimental.constrained.sitofp.f64.i32(i32 2, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %8 = call double @llvm.experimental.constrained.fdiv.f64(double 1.000000e+00, double %7, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  store double %8, ptr %3, align 8
  %9 = call double @llvm.experimental.constrained.sitofp.f64.i32(i32 10, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %10 = call double @llvm.experimental.constrained.fdiv.f64(double 1.000000e+00, double %9, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  store double %10, ptr %4, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %5, ptr align 16 @__const.folded.exact, i64 16, i1 false) #7
  %11 = call double @llvm.experimental.constrained.sitofp.f64.i32(i32 3, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %12 = call double @llvm.experimental.constrained.fdiv.f64(double 1.000000e+00, double %11, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  store double %12, ptr %6, align 8
  %13 = call double @llvm.experimental.constrained.sitofp.f64.i32(i32 3, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %14 = call double @llvm.experimental.constrained.fdiv.f64(double 1.000000e+00, double %13, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %15 = call i1 @llvm.experimental.constrained.fcmps.f64(double %14, double 3.000000e-01, metadata !"ogt", metadata !"fpexcept.ignore") #7
  br i1 %15, label %16, label %19

16:                                               ; preds = %1
  %17 = load i32, ptr %2, align 4
  %18 = add nsw i32 %17, 1
  store i32 %18, ptr %2, align 4
  br label %19

19:                                               ; preds = %16, %1
  %20 = load i32, ptr %2, align 4
  %21 = icmp ne i32 %20, 0
  %22 = zext i1 %21 to i64
  %23 = call double @llvm.experimental.constrained.sitofp.f64.i32(i32 3, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %24 = call double @llvm.experimental.constrained.fdiv.f64(double 1.000000e+00, double %23, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %25 = call double @llvm.experimental.constrained.fmul.f64(double 0x10000000000000, double 0x10000000000000, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %26 = select i1 %21, double %24, double %25
  %27 = getelementptr inbounds [2 x double], ptr %5, i64 0, i64 0
  store double %26, ptr %27, align 16
  %28 = load double, ptr @folded.third, align 8
  %29 = call double @llvm.experimental.constrained.fadd.f64(double %28, double 5.000000e-01, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %30 = load double, ptr %4, align 8
  %31 = call double @llvm.experimental.constrained.fadd.f64(double %29, double %30, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %32 = load i32, ptr %2, align 4
  %33 = sext i32 %32 to i64
  %34 = getelementptr inbounds [2 x double], ptr %5, i64 0, i64 %33
  %35 = load double, ptr %34, align 8
  %36 = call double @llvm.experimental.constrained.fadd.f64(double %31, double %35, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  %37 = getelementptr inbounds [1 x double], ptr %6, i64 0, i64 0
  %38 = load double, ptr %37, align 8
  %39 = call double @llvm.experimental.constrained.fadd.f64(double %36, double %38, metadata !"round.dynamic", metadata !"fpexcept.ignore") #7
  ret double %39
}

attributes #0 = { noinline nounwind optnone strictfp uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { noinline nounwind optnone strictfp uwtable "frame-pointer"="all" "min-legal-vector-width"="128" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { strictfp }
attributes #8 = { nounwind strictfp willreturn memory(none) }
attributes #9 = { nounwind strictfp }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!6 = !{!"branch_weights", i32 1, i32 1048575}
