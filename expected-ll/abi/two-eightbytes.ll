; ModuleID = 'c-tests/abi/two-eightbytes.c'
source_filename = "c-tests/abi/two-eightbytes.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.sample = type { i64, double }

@.str = private unnamed_addr constant [8 x i8] c"%ld %g\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local { i64, double } @add(i64 %0, double %1, double noundef %2) #0 {
  %4 = alloca %struct.sample, align 8
  %5 = alloca %struct.sample, align 8
  %6 = alloca double, align 8
  %7 = getelementptr inbounds { i64, double }, ptr %5, i32 0, i32 0
  store i64 %0, ptr %7, align 8
  %8 = getelementptr inbounds { i64, double }, ptr %5, i32 0, i32 1
  store double %1, ptr %8, align 8
  store double %2, ptr %6, align 8
  %9 = getelementptr inbounds %struct.sample, ptr %5, i32 0, i32 1
  %10 = load double, ptr %9, align 8
  %11 = getelementptr inbounds %struct.sample, ptr %5, i32 0, i32 0
  %12 = load i64, ptr %11, align 8
  %13 = sitofp i64 %12 to double
  %14 = load double, ptr %6, align 8
  %15 = call double @llvm.fmuladd.f64(double %10, double %13, double %14)
  %16 = getelementptr inbounds %struct.sample, ptr %5, i32 0, i32 0
  %17 = load i64, ptr %16, align 8
  %18 = add nsw i64 %17, 1
  %19 = sitofp i64 %18 to double
  %20 = fdiv double %15, %19
  %21 = getelementptr inbounds %struct.sample, ptr %5, i32 0, i32 1
  store double %20, ptr %21, align 8
  %22 = getelementptr inbounds %struct.sample, ptr %5, i32 0, i32 0
  %23 = load i64, ptr %22, align 8
  %24 = add nsw i64 %23, 1
  store i64 %24, ptr %22, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 8 %5, i64 16, i1 false)
  %25 = load { i64, double }, ptr %4, align 8
  ret { i64, double } %25
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #2

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca %struct.sample, align 8
  %2 = alloca %struct.sample, align 8
  %3 = getelementptr inbounds %struct.sample, ptr %2, i32 0, i32 0
  store i64 1, ptr %3, align 8
  %4 = getelementptr inbounds %struct.sample, ptr %2, i32 0, i32 1
  store double 2.000000e+00, ptr %4, align 8
  %5 = getelementptr inbounds { i64, double }, ptr %2, i32 0, i32 0
  %6 = load i64, ptr %5, align 8
  %7 = getelementptr inbounds { i64, double }, ptr %2, i32 0, i32 1
  %8 = load double, ptr %7, align 8
  %9 = call { i64, double } @add(i64 %6, double %8, double noundef 4.000000e+00)
  %10 = getelementptr inbounds { i64, double }, ptr %1, i32 0, i32 0
  %11 = extractvalue { i64, double } %9, 0
  store i64 %11, ptr %10, align 8
  %12 = getelementptr inbounds { i64, double }, ptr %1, i32 0, i32 1
  %13 = extractvalue { i64, double } %9, 1
  store double %13, ptr %12, align 8
  %14 = getelementptr inbounds %struct.sample, ptr %1, i32 0, i32 0
  %15 = load i64, ptr %14, align 8
  %16 = getelementptr inbounds %struct.sample, ptr %1, i32 0, i32 1
  %17 = load double, ptr %16, align 8
  %18 = call i32 (ptr, ...) @printf(ptr noundef @.str, i64 noundef %15, double noundef %17)
  ret i32 0
}

declare i32 @printf(ptr noundef, ...) #3

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
