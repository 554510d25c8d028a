; ModuleID = 'c-tests/builtins/math-intrinsics.c'
source_filename = "c-tests/builtins/math-intrinsics.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@folded = dso_local global [9 x double] [double 0x7FF0000000000000, double 0x7FF0000000000000, double 0x7FF8000000000000, double 0x7FF8000000000012, double 0x7FF4000000000000, double 2.000000e+00, double -1.000000e+00, double 0.000000e+00, double 3.000000e+00], align 16

; Function Attrs: noinline nounwind optnone uwtable
define dso_local double @exact(double noundef %0, float noundef %1, x86_fp80 noundef %2) #0 {
  %4 = alloca double, align 8
  %5 = alloca float, align 4
  %6 = alloca x86_fp80, align 16
  store double %0, ptr %4, align 8
  store float %1, ptr %5, align 4
  store x86_fp80 %2, ptr %6, align 16
  %7 = load double, ptr %4, align 8
  %8 = call double @llvm.fabs.f64(double %7)
  %9 = load float, ptr %5, align 4
  %10 = call float @llvm.floor.f32(float %9)
  %11 = fpext float %10 to double
  %12 = fadd double %8, %11
  %13 = fpext double %12 to x86_fp80
  %14 = load x86_fp80, ptr %6, align 16
  %15 = call x86_fp80 @llvm.ceil.f80(x86_fp80 %14)
  %16 = fadd x86_fp80 %13, %15
  %17 = load double, ptr %4, align 8
  %18 = call double @llvm.trunc.f64(double %17)
  %19 = fpext double %18 to x86_fp80
  %20 = fadd x86_fp80 %16, %19
  %21 = load double, ptr %4, align 8
  %22 = call double @llvm.round.f64(double %21)
  %23 = fpext double %22 to x86_fp80
  %24 = fadd x86_fp80 %20, %23
  %25 = load double, ptr %4, align 8
  %26 = call double @llvm.rint.f64(double %25)
  %27 = fpext double %26 to x86_fp80
  %28 = fadd x86_fp80 %24, %27
  %29 = load double, ptr %4, align 8
  %30 = call double @llvm.nearbyint.f64(double %29)
  %31 = fpext double %30 to x86_fp80
  %32 = fadd x86_fp80 %28, %31
  %33 = load double, ptr %4, align 8
  %34 = call double @llvm.copysign.f64(double %33, double 1.000000e+00)
  %35 = fpext double %34 to x86_fp80
  %36 = fadd x86_fp80 %32, %35
  %37 = load double, ptr %4, align 8
  %38 = call double @llvm.maxnum.f64(double %37, double 1.000000e+00)
  %39 = fpext double %38 to x86_fp80
  %40 = fadd x86_fp80 %36, %39
  %41 = load float, ptr %5, align 4
  %42 = call float @llvm.minnum.f32(float %41, float 1.000000e+00)
  %43 = fpext float %42 to x86_fp80
  %44 = fadd x86_fp80 %40, %43
  %45 = load double, ptr %4, align 8
  %46 = load double, ptr %4, align 8
  %47 = load double, ptr %4, align 8
  %48 = call double @llvm.fma.f64(double %45, double %46, double %47)
  %49 = fpext double %48 to x86_fp80
  %50 = fadd x86_fp80 %44, %49
  %51 = load double, ptr %4, align 8
  %52 = call double @cbrt(double noundef %51) #4
  %53 = fpext double %52 to x86_fp80
  %54 = fadd x86_fp80 %50, %53
  %55 = fptrunc x86_fp80 %54 to double
  ret double %55
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.floor.f32(float) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare x86_fp80 @llvm.ceil.f80(x86_fp80) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.trunc.f64(double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.round.f64(double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.rint.f64(double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.nearbyint.f64(double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.copysign.f64(double, double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.maxnum.f64(double, double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.minnum.f32(float, float) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fma.f64(double, double, double) #1

; Function Attrs: nounwind willreturn memory(none)
declare double @cbrt(double noundef) #2

; Function Attrs: noinline nounwind optnone uwtable
define dso_local double @with_errno(double noundef %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @sqrt(double noundef %3) #5
  %5 = load double, ptr %2, align 8
  %6 = call double @pow(double noundef %5, double noundef 2.000000e+00) #5
  %7 = fadd double %4, %6
  %8 = load double, ptr %2, align 8
  %9 = call double @fmod(double noundef %8, double noundef 2.000000e+00) #5
  %10 = fadd double %7, %9
  %11 = load double, ptr %2, align 8
  %12 = call i64 @lround(double noundef %11) #5
  %13 = sitofp i64 %12 to double
  %14 = fadd double %10, %13
  %15 = load double, ptr %2, align 8
  %16 = call double @sin(double noundef %15) #5
  %17 = fadd double %14, %16
  %18 = load double, ptr %2, align 8
  %19 = call double @ldexp(double noundef %18, i32 noundef 2) #5
  %20 = fadd double %17, %19
  ret double %20
}

; Function Attrs: nounwind
declare double @sqrt(double noundef) #3

; Function Attrs: nounwind
declare double @pow(double noundef, double noundef) #3

; Function Attrs: nounwind
declare double @fmod(double noundef, double noundef) #3

; Function Attrs: nounwind
declare i64 @lround(double noundef) #3

; Function Attrs: nounwind
declare double @sin(double noundef) #3

; Function Attrs: nounwind
declare double @ldexp(double noundef, i32 noundef) #3

; Function Attrs: noinline nounwind optnone uwtable
define dso_local double @only_builtins(double noundef %0, ptr noundef %1) #0 {
  %3 = alloca double, align 8
  %4 = alloca ptr, align 8
  store double %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load double, ptr %3, align 8
  %6 = call double @llvm.powi.f64.i32(double %5, i32 3)
  %7 = load double, ptr %3, align 8
  %8 = load ptr, ptr %4, align 8
  %9 = call { double, i32 } @llvm.frexp.f64.i32(double %7)
  %10 = extractvalue { double, i32 } %9, 1
  store i32 %10, ptr %8, align 4
  %11 = extractvalue { double, i32 } %9, 0
  %12 = fadd double %6, %11
  %13 = load double, ptr %3, align 8
  %14 = load ptr, ptr %4, align 8
  %15 = call double @frexp(double noundef %13, ptr noundef %14) #5
  %16 = fadd double %12, %15
  ret double %16
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.powi.f64.i32(double, i32) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { double, i32 } @llvm.frexp.f64.i32(double) #1

; Function Attrs: nounwind
declare double @frexp(double noundef, ptr noundef) #3

; Function Attrs: noinline nounwind optnone uwtable
define dso_local double @parts(double noundef %0, double noundef %1) #0 {
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = getelementptr inbounds { double, double }, ptr %3, i32 0, i32 0
  store double %0, ptr %5, align 8
  %6 = getelementptr inbounds { double, double }, ptr %3, i32 0, i32 1
  store double %1, ptr %6, align 8
  %7 = getelementptr inbounds { double, double }, ptr %3, i32 0, i32 0
  %8 = load double, ptr %7, align 8
  %9 = getelementptr inbounds { double, double }, ptr %3, i32 0, i32 1
  %10 = load double, ptr %9, align 8
  %11 = getelementptr inbounds { double, double }, ptr %3, i32 0, i32 0
  %12 = load double, ptr %11, align 8
  %13 = getelementptr inbounds { double, double }, ptr %3, i32 0, i32 1
  %14 = load double, ptr %13, align 8
  %15 = fneg double %14
  %16 = fadd double %8, %15
  %17 = getelementptr inbounds { double, double }, ptr %3, i32 0, i32 0
  %18 = load double, ptr %17, align 8
  %19 = getelementptr inbounds { double, double }, ptr %3, i32 0, i32 1
  %20 = load double, ptr %19, align 8
  %21 = getelementptr inbounds { double, double }, ptr %4, i32 0, i32 0
  %22 = getelementptr inbounds { double, double }, ptr %4, i32 0, i32 1
  store double 1.000000e+00, ptr %21, align 8
  store double %18, ptr %22, align 8
  %23 = getelementptr inbounds { double, double }, ptr %4, i32 0, i32 0
  %24 = load double, ptr %23, align 8
  %25 = getelementptr inbounds { double, double }, ptr %4, i32 0, i32 1
  %26 = load double, ptr %25, align 8
  %27 = call double @cabs(double noundef %24, double noundef %26) #5
  %28 = fadd double %16, %27
  ret double %28
}

; Function Attrs: nounwind
declare double @cabs(double noundef, double noundef) #3

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind willreturn memory(none) }
attributes #5 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
