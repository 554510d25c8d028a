; ModuleID = 'c-tests/gnu/vectors.c'
source_filename = "c-tests/gnu/vectors.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [13 x i8] c"%g %g %d %d\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local <4 x float> @absolute(<4 x float> noundef %0) #0 {
  %2 = alloca <4 x float>, align 16
  store <4 x float> %0, ptr %2, align 16
  %3 = load <4 x float>, ptr %2, align 16
  %4 = bitcast <4 x float> %3 to <4 x i32>
  %5 = and <4 x i32> %4, <i32 2147483647, i32 2147483647, i32 2147483647, i32 2147483647>
  %6 = bitcast <4 x i32> %5 to <4 x float>
  ret <4 x float> %6
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca <4 x float>, align 16
  %2 = alloca <4 x float>, align 16
  %3 = alloca <4 x i32>, align 16
  store <4 x float> <float 1.000000e+00, float -2.000000e+00, float 3.000000e+00, float -4.000000e+00>, ptr %1, align 16
  %4 = load <4 x float>, ptr %1, align 16
  %5 = call <4 x float> @absolute(<4 x float> noundef %4)
  %6 = load <4 x float>, ptr %1, align 16
  %7 = fadd <4 x float> %5, %6
  store <4 x float> %7, ptr %2, align 16
  %8 = load <4 x float>, ptr %2, align 16
  %9 = fcmp ogt <4 x float> %8, zeroinitializer
  %10 = sext <4 x i1> %9 to <4 x i32>
  store <4 x i32> %10, ptr %3, align 16
  %11 = load <4 x float>, ptr %2, align 16
  %12 = insertelement <4 x float> %11, float 9.000000e+00, i32 1
  store <4 x float> %12, ptr %2, align 16
  %13 = load <4 x float>, ptr %2, align 16
  %14 = extractelement <4 x float> %13, i32 1
  %15 = fpext float %14 to double
  %16 = load <4 x float>, ptr %2, align 16
  %17 = extractelement <4 x float> %16, i32 2
  %18 = fpext float %17 to double
  %19 = load <4 x i32>, ptr %3, align 16
  %20 = extractelement <4 x i32> %19, i32 0
  %21 = load <4 x i32>, ptr %3, align 16
  %22 = extractelement <4 x i32> %21, i32 3
  %23 = call i32 (ptr, ...) @printf(ptr noundef @.str, double noundef %15, double noundef %18, i32 noundef %20, i32 noundef %22)
  ret i32 0
}

declare i32 @printf(ptr noundef, ...) #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="128" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
