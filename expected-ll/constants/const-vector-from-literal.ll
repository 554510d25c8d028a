; ModuleID = 'c-tests/constants/const-vector-from-literal.c'
source_filename = "c-tests/constants/const-vector-from-literal.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.anon = type { ptr }

; Function Attrs: noinline nounwind optnone uwtable
define dso_local <4 x float> @direct() #0 {
  %1 = alloca <4 x float>, align 16
  %2 = alloca <4 x float>, align 16
  store <4 x float> <float 5.000000e-01, float 5.000000e-01, float 5.000000e-01, float 5.000000e-01>, ptr %2, align 16
  %3 = load <4 x float>, ptr %2, align 16
  store <4 x float> %3, ptr %1, align 16
  %4 = call <4 x float> @use(<4 x float> noundef <float 5.000000e-01, float 5.000000e-01, float 5.000000e-01, float 5.000000e-01>)
  ret <4 x float> %4
}

declare <4 x float> @use(<4 x float> noundef) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local <4 x float> @in_block() #0 {
  %1 = alloca <4 x float>, align 16
  %2 = alloca <4 x float>, align 16
  %3 = alloca <4 x float>, align 16
  store <4 x float> <float 1.000000e+00, float 1.000000e+00, float 1.000000e+00, float 1.000000e+00>, ptr %3, align 16
  %4 = load <4 x float>, ptr %3, align 16
  store <4 x float> %4, ptr %2, align 16
  %5 = load <4 x float>, ptr %2, align 16
  store <4 x float> %5, ptr %1, align 16
  %6 = call <4 x float> @use(<4 x float> noundef <float 1.000000e+00, float 1.000000e+00, float 1.000000e+00, float 1.000000e+00>)
  ret <4 x float> %6
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @changed() #2 {
  %1 = alloca %struct.anon, align 8
  %2 = alloca [1 x i32], align 4
  %3 = getelementptr inbounds %struct.anon, ptr %1, i32 0, i32 0
  store i32 1, ptr %2, align 4
  %4 = getelementptr inbounds [1 x i32], ptr %2, i64 0, i64 0
  store ptr %4, ptr %3, align 8
  %5 = getelementptr inbounds %struct.anon, ptr %1, i32 0, i32 0
  %6 = load ptr, ptr %5, align 8
  store i32 2, ptr %6, align 4
  %7 = getelementptr inbounds %struct.anon, ptr %1, i32 0, i32 0
  %8 = load ptr, ptr %7, align 8
  %9 = load i32, ptr %8, align 4
  %10 = icmp ne i32 %9, 0
  %11 = zext i1 %10 to i64
  %12 = select i1 %10, i32 3, i32 4
  ret i32 %12
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="128" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
