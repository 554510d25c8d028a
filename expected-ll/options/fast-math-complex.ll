; ModuleID = 'c-tests/options/fast-math-complex.c'
source_filename = "c-tests/options/fast-math-complex.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local { double, double } @ratio(double noundef nofpclass(nan inf) %0, double noundef nofpclass(nan inf) %1, double noundef nofpclass(nan inf) %2, double noundef nofpclass(nan inf) %3) #0 {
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
  %16 = getelementptr inbounds { double, double }, ptr %6, i32 0, i32 0
  %17 = load double, ptr %16, align 8
  %18 = getelementptr inbounds { double, double }, ptr %6, i32 0, i32 1
  %19 = load double, ptr %18, align 8
  %20 = fmul fast double %13, %17
  %21 = fmul fast double %15, %19
  %22 = fmul fast double %13, %19
  %23 = fmul fast double %15, %17
  %24 = fsub fast double %20, %21
  %25 = fadd fast double %22, %23
  %26 = getelementptr inbounds { double, double }, ptr %7, i32 0, i32 0
  %27 = load double, ptr %26, align 8
  %28 = getelementptr inbounds { double, double }, ptr %7, i32 0, i32 1
  %29 = load double, ptr %28, align 8
  %30 = fmul fast double %24, %27
  %31 = fmul fast double %25, %29
  %32 = fadd fast double %30, %31
  %33 = fmul fast double %27, %27
  %34 = fmul fast double %29, %29
  %35 = fadd fast double %33, %34
  %36 = fmul fast double %25, %27
  %37 = fmul fast double %24, %29
  %38 = fsub fast double %36, %37
  %39 = fdiv fast double %32, %35
  %40 = fdiv fast double %38, %35
  %41 = getelementptr inbounds { double, double }, ptr %5, i32 0, i32 0
  %42 = getelementptr inbounds { double, double }, ptr %5, i32 0, i32 1
  store double %39, ptr %41, align 8
  store double %40, ptr %42, align 8
  %43 = load { double, double }, ptr %5, align 8
  ret { double, double } %43
}

attributes #0 = { noinline nounwind optnone uwtable "approx-func-fp-math"="true" "frame-pointer"="all" "min-legal-vector-width"="0" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" "unsafe-fp-math"="true" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
