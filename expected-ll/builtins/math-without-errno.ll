; ModuleID = 'c-tests/builtins/math-without-errno.c'
source_filename = "c-tests/builtins/math-without-errno.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local double @powers(double noundef %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @llvm.sqrt.f64(double %3)
  %5 = load double, ptr %2, align 8
  %6 = call double @llvm.pow.f64(double %5, double 2.000000e+00)
  %7 = fadd double %4, %6
  %8 = load double, ptr %2, align 8
  %9 = call double @llvm.exp.f64(double %8)
  %10 = fadd double %7, %9
  %11 = load double, ptr %2, align 8
  %12 = call double @llvm.exp2.f64(double %11)
  %13 = fadd double %10, %12
  %14 = load double, ptr %2, align 8
  %15 = call double @llvm.exp10.f64(double %14)
  %16 = fadd double %13, %15
  %17 = load double, ptr %2, align 8
  %18 = call double @llvm.log.f64(double %17)
  %19 = fadd double %16, %18
  %20 = load double, ptr %2, align 8
  %21 = call double @llvm.log2.f64(double %20)
  %22 = fadd double %19, %21
  %23 = load double, ptr %2, align 8
  %24 = call double @llvm.log10.f64(double %23)
  %25 = fadd double %22, %24
  ret double %25
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.pow.f64(double, double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.exp.f64(double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.exp2.f64(double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.exp10.f64(double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.log.f64(double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.log2.f64(double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.log10.f64(double) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local double @angles(double noundef %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = call double @llvm.sin.f64(double %3)
  %5 = load double, ptr %2, align 8
  %6 = call double @llvm.cos.f64(double %5)
  %7 = fadd double %4, %6
  %8 = load double, ptr %2, align 8
  %9 = call double @llvm.tan.f64(double %8)
  %10 = fadd double %7, %9
  %11 = load double, ptr %2, align 8
  %12 = call double @llvm.asin.f64(double %11)
  %13 = fadd double %10, %12
  %14 = load double, ptr %2, align 8
  %15 = call double @llvm.acos.f64(double %14)
  %16 = fadd double %13, %15
  %17 = load double, ptr %2, align 8
  %18 = call double @llvm.atan.f64(double %17)
  %19 = fadd double %16, %18
  %20 = load double, ptr %2, align 8
  %21 = call double @llvm.sinh.f64(double %20)
  %22 = fadd double %19, %21
  %23 = load double, ptr %2, align 8
  %24 = call double @llvm.cosh.f64(double %23)
  %25 = fadd double %22, %24
  %26 = load double, ptr %2, align 8
  %27 = call double @llvm.tanh.f64(double %26)
  %28 = fadd double %25, %27
  %29 = load double, ptr %2, align 8
  %30 = load double, ptr %2, align 8
  %31 = call double @atan2(double noundef %29, double noundef %30) #3
  %32 = fadd double %28, %31
  ret double %32
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sin.f64(double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.cos.f64(double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.tan.f64(double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.asin.f64(double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.acos.f64(double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.atan.f64(double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sinh.f64(double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.cosh.f64(double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.tanh.f64(double) #1

; Function Attrs: nounwind willreturn memory(none)
declare double @atan2(double noundef, double noundef) #2

; Function Attrs: noinline nounwind optnone uwtable
define dso_local double @others(float noundef %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load float, ptr %2, align 4
  %4 = frem float %3, 2.000000e+00
  %5 = load float, ptr %2, align 4
  %6 = call i64 @llvm.lround.i64.f32(float %5)
  %7 = sitofp i64 %6 to float
  %8 = fadd float %4, %7
  %9 = load float, ptr %2, align 4
  %10 = fpext float %9 to double
  %11 = call i64 @llvm.llrint.i64.f64(double %10)
  %12 = sitofp i64 %11 to float
  %13 = fadd float %8, %12
  %14 = fpext float %13 to double
  %15 = load float, ptr %2, align 4
  %16 = fpext float %15 to double
  %17 = call double @ldexp(double noundef %16, i32 noundef 2) #3
  %18 = fadd double %14, %17
  %19 = load float, ptr %2, align 4
  %20 = call float @llvm.ldexp.f32.i32(float %19, i32 2)
  %21 = fpext float %20 to double
  %22 = fadd double %18, %21
  %23 = load float, ptr %2, align 4
  %24 = fpext float %23 to double
  %25 = load float, ptr %2, align 4
  %26 = fpext float %25 to double
  %27 = call double @hypot(double noundef %24, double noundef %26) #3
  %28 = fadd double %22, %27
  ret double %28
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.lround.i64.f32(float) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.llrint.i64.f64(double) #1

; Function Attrs: nounwind willreturn memory(none)
declare double @ldexp(double noundef, i32 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.ldexp.f32.i32(float, i32) #1

; Function Attrs: nounwind willreturn memory(none)
declare double @hypot(double noundef, double noundef) #2

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
