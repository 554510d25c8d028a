; ModuleID = 'c-tests/abi/mixed-integer-and-sse-eightbytes.c'
source_filename = "c-tests/abi/mixed-integer-and-sse-eightbytes.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.padded = type { float, ptr }
%struct.shared = type { float, i32, double }
%struct.triple = type { [3 x float] }
%union.either = type { float }
%union.floats = type { double }
%struct.skewed = type <{ i8, double }>
%struct.ldiv_t = type { i64, i64 }

@.str = private unnamed_addr constant [6 x i8] c"xleft\00", align 1
@.str.1 = private unnamed_addr constant [7 x i8] c"%g %s\0A\00", align 1
@.str.2 = private unnamed_addr constant [10 x i8] c"%g %d %g\0A\00", align 1
@.str.3 = private unnamed_addr constant [10 x i8] c"%g %g %g\0A\00", align 1
@.str.4 = private unnamed_addr constant [10 x i8] c"%x %c %g\0A\00", align 1
@.str.5 = private unnamed_addr constant [9 x i8] c"%ld %ld\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local { float, ptr } @amplify(float %0, ptr %1, double noundef %2) #0 {
  %4 = alloca %struct.padded, align 8
  %5 = alloca %struct.padded, align 8
  %6 = alloca double, align 8
  %7 = getelementptr inbounds { float, ptr }, ptr %5, i32 0, i32 0
  store float %0, ptr %7, align 8
  %8 = getelementptr inbounds { float, ptr }, ptr %5, i32 0, i32 1
  store ptr %1, ptr %8, align 8
  store double %2, ptr %6, align 8
  %9 = load double, ptr %6, align 8
  %10 = getelementptr inbounds %struct.padded, ptr %5, i32 0, i32 0
  %11 = load float, ptr %10, align 8
  %12 = fpext float %11 to double
  %13 = fmul double %12, %9
  %14 = fptrunc double %13 to float
  store float %14, ptr %10, align 8
  %15 = getelementptr inbounds %struct.padded, ptr %5, i32 0, i32 1
  %16 = load ptr, ptr %15, align 8
  %17 = getelementptr inbounds i8, ptr %16, i32 1
  store ptr %17, ptr %15, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 8 %5, i64 16, i1 false)
  %18 = load { float, ptr }, ptr %4, align 8
  ret { float, ptr } %18
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local { i64, double } @advance(i32 noundef %0, i64 %1, double %2) #0 {
  %4 = alloca %struct.shared, align 8
  %5 = alloca %struct.shared, align 8
  %6 = alloca i32, align 4
  %7 = getelementptr inbounds { i64, double }, ptr %5, i32 0, i32 0
  store i64 %1, ptr %7, align 8
  %8 = getelementptr inbounds { i64, double }, ptr %5, i32 0, i32 1
  store double %2, ptr %8, align 8
  store i32 %0, ptr %6, align 4
  %9 = load i32, ptr %6, align 4
  %10 = getelementptr inbounds %struct.shared, ptr %5, i32 0, i32 1
  %11 = load i32, ptr %10, align 4
  %12 = add nsw i32 %11, %9
  store i32 %12, ptr %10, align 4
  %13 = getelementptr inbounds %struct.shared, ptr %5, i32 0, i32 0
  %14 = load float, ptr %13, align 8
  %15 = fpext float %14 to double
  %16 = getelementptr inbounds %struct.shared, ptr %5, i32 0, i32 2
  %17 = load double, ptr %16, align 8
  %18 = fadd double %17, %15
  store double %18, ptr %16, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 8 %5, i64 16, i1 false)
  %19 = load { i64, double }, ptr %4, align 8
  ret { i64, double } %19
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local { <2 x float>, float } @rotate(<2 x float> %0, float %1) #2 {
  %3 = alloca %struct.triple, align 4
  %4 = alloca %struct.triple, align 4
  %5 = alloca { <2 x float>, float }, align 4
  %6 = alloca { <2 x float>, float }, align 8
  %7 = getelementptr inbounds { <2 x float>, float }, ptr %5, i32 0, i32 0
  store <2 x float> %0, ptr %7, align 4
  %8 = getelementptr inbounds { <2 x float>, float }, ptr %5, i32 0, i32 1
  store float %1, ptr %8, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %4, ptr align 4 %5, i64 12, i1 false)
  %9 = getelementptr inbounds %struct.triple, ptr %3, i32 0, i32 0
  %10 = getelementptr inbounds %struct.triple, ptr %4, i32 0, i32 0
  %11 = getelementptr inbounds [3 x float], ptr %10, i64 0, i64 2
  %12 = load float, ptr %11, align 4
  store float %12, ptr %9, align 4
  %13 = getelementptr inbounds float, ptr %9, i64 1
  %14 = getelementptr inbounds %struct.triple, ptr %4, i32 0, i32 0
  %15 = getelementptr inbounds [3 x float], ptr %14, i64 0, i64 0
  %16 = load float, ptr %15, align 4
  store float %16, ptr %13, align 4
  %17 = getelementptr inbounds float, ptr %9, i64 2
  %18 = getelementptr inbounds %struct.triple, ptr %4, i32 0, i32 0
  %19 = getelementptr inbounds [3 x float], ptr %18, i64 0, i64 1
  %20 = load float, ptr %19, align 4
  store float %20, ptr %17, align 4
  %21 = getelementptr inbounds %struct.triple, ptr %3, i32 0, i32 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 4 %21, i64 12, i1 false)
  %22 = load { <2 x float>, float }, ptr %6, align 8
  ret { <2 x float>, float } %22
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @combine(double %0, i32 %1) #0 {
  %3 = alloca %union.either, align 4
  %4 = alloca %union.floats, align 8
  %5 = alloca %union.either, align 4
  %6 = getelementptr inbounds %union.floats, ptr %4, i32 0, i32 0
  store double %0, ptr %6, align 8
  %7 = getelementptr inbounds %union.either, ptr %5, i32 0, i32 0
  store i32 %1, ptr %7, align 4
  %8 = getelementptr inbounds [2 x float], ptr %4, i64 0, i64 0
  %9 = load float, ptr %8, align 8
  %10 = getelementptr inbounds [2 x float], ptr %4, i64 0, i64 1
  %11 = load float, ptr %10, align 4
  %12 = load float, ptr %5, align 4
  %13 = call float @llvm.fmuladd.f32(float %9, float %11, float %12)
  store float %13, ptr %5, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %3, ptr align 4 %5, i64 4, i1 false)
  %14 = getelementptr inbounds %union.either, ptr %3, i32 0, i32 0
  %15 = load i32, ptr %14, align 4
  ret i32 %15
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #3

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @shift(ptr dead_on_unwind noalias writable sret(%struct.skewed) align 1 %0, ptr noundef byval(%struct.skewed) align 8 %1, double noundef %2) #0 {
  %4 = alloca double, align 8
  store double %2, ptr %4, align 8
  %5 = load double, ptr %4, align 8
  %6 = getelementptr inbounds %struct.skewed, ptr %1, i32 0, i32 1
  %7 = load double, ptr %6, align 1
  %8 = fadd double %7, %5
  store double %8, ptr %6, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %0, ptr align 8 %1, i64 9, i1 false)
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #2 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.padded, align 8
  %3 = alloca %struct.padded, align 8
  %4 = alloca %struct.shared, align 8
  %5 = alloca %struct.shared, align 8
  %6 = alloca %struct.triple, align 4
  %7 = alloca %struct.triple, align 4
  %8 = alloca { <2 x float>, float }, align 4
  %9 = alloca { <2 x float>, float }, align 8
  %10 = alloca %union.either, align 4
  %11 = alloca %union.floats, align 8
  %12 = alloca %union.either, align 4
  %13 = alloca %struct.skewed, align 1
  %14 = alloca %struct.skewed, align 8
  %15 = alloca i64, align 8
  %16 = alloca %struct.ldiv_t, align 8
  store i32 0, ptr %1, align 4
  %17 = getelementptr inbounds %struct.padded, ptr %3, i32 0, i32 0
  store float 1.500000e+00, ptr %17, align 8
  %18 = getelementptr inbounds %struct.padded, ptr %3, i32 0, i32 1
  store ptr @.str, ptr %18, align 8
  %19 = getelementptr inbounds { float, ptr }, ptr %3, i32 0, i32 0
  %20 = load float, ptr %19, align 8
  %21 = getelementptr inbounds { float, ptr }, ptr %3, i32 0, i32 1
  %22 = load ptr, ptr %21, align 8
  %23 = call { float, ptr } @amplify(float %20, ptr %22, double noundef 3.000000e+00)
  %24 = getelementptr inbounds { float, ptr }, ptr %2, i32 0, i32 0
  %25 = extractvalue { float, ptr } %23, 0
  store float %25, ptr %24, align 8
  %26 = getelementptr inbounds { float, ptr }, ptr %2, i32 0, i32 1
  %27 = extractvalue { float, ptr } %23, 1
  store ptr %27, ptr %26, align 8
  %28 = getelementptr inbounds %struct.shared, ptr %5, i32 0, i32 0
  store float 5.000000e-01, ptr %28, align 8
  %29 = getelementptr inbounds %struct.shared, ptr %5, i32 0, i32 1
  store i32 38, ptr %29, align 4
  %30 = getelementptr inbounds %struct.shared, ptr %5, i32 0, i32 2
  store double 8.000000e+00, ptr %30, align 8
  %31 = getelementptr inbounds { i64, double }, ptr %5, i32 0, i32 0
  %32 = load i64, ptr %31, align 8
  %33 = getelementptr inbounds { i64, double }, ptr %5, i32 0, i32 1
  %34 = load double, ptr %33, align 8
  %35 = call { i64, double } @advance(i32 noundef 4, i64 %32, double %34)
  %36 = getelementptr inbounds { i64, double }, ptr %4, i32 0, i32 0
  %37 = extractvalue { i64, double } %35, 0
  store i64 %37, ptr %36, align 8
  %38 = getelementptr inbounds { i64, double }, ptr %4, i32 0, i32 1
  %39 = extractvalue { i64, double } %35, 1
  store double %39, ptr %38, align 8
  %40 = getelementptr inbounds %struct.triple, ptr %7, i32 0, i32 0
  store float 1.000000e+00, ptr %40, align 4
  %41 = getelementptr inbounds float, ptr %40, i64 1
  store float 2.000000e+00, ptr %41, align 4
  %42 = getelementptr inbounds float, ptr %40, i64 2
  store float 3.000000e+00, ptr %42, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %8, ptr align 4 %7, i64 12, i1 false)
  %43 = getelementptr inbounds { <2 x float>, float }, ptr %8, i32 0, i32 0
  %44 = load <2 x float>, ptr %43, align 4
  %45 = getelementptr inbounds { <2 x float>, float }, ptr %8, i32 0, i32 1
  %46 = load float, ptr %45, align 4
  %47 = call { <2 x float>, float } @rotate(<2 x float> %44, float %46)
  %48 = getelementptr inbounds %struct.triple, ptr %6, i32 0, i32 0
  store { <2 x float>, float } %47, ptr %9, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %48, ptr align 8 %9, i64 12, i1 false)
  store float 2.000000e+00, ptr %11, align 4
  %49 = getelementptr inbounds float, ptr %11, i64 1
  store float 4.000000e+00, ptr %49, align 4
  store float 1.000000e+00, ptr %12, align 4
  %50 = getelementptr inbounds %union.floats, ptr %11, i32 0, i32 0
  %51 = load double, ptr %50, align 8
  %52 = getelementptr inbounds %union.either, ptr %12, i32 0, i32 0
  %53 = load i32, ptr %52, align 4
  %54 = call i32 @combine(double %51, i32 %53)
  %55 = getelementptr inbounds %union.either, ptr %10, i32 0, i32 0
  store i32 %54, ptr %55, align 4
  %56 = getelementptr inbounds %struct.skewed, ptr %14, i32 0, i32 0
  store i8 107, ptr %56, align 1
  %57 = getelementptr inbounds %struct.skewed, ptr %14, i32 0, i32 1
  store double 6.000000e+00, ptr %57, align 1
  call void @shift(ptr dead_on_unwind writable sret(%struct.skewed) align 1 %13, ptr noundef byval(%struct.skewed) align 8 %14, double noundef 1.250000e-01)
  store volatile i64 1000003, ptr %15, align 8
  %58 = load volatile i64, ptr %15, align 8
  %59 = call { i64, i64 } @ldiv(i64 noundef %58, i64 noundef 1000) #6
  %60 = getelementptr inbounds { i64, i64 }, ptr %16, i32 0, i32 0
  %61 = extractvalue { i64, i64 } %59, 0
  store i64 %61, ptr %60, align 8
  %62 = getelementptr inbounds { i64, i64 }, ptr %16, i32 0, i32 1
  %63 = extractvalue { i64, i64 } %59, 1
  store i64 %63, ptr %62, align 8
  %64 = getelementptr inbounds %struct.padded, ptr %2, i32 0, i32 0
  %65 = load float, ptr %64, align 8
  %66 = fpext float %65 to double
  %67 = getelementptr inbounds %struct.padded, ptr %2, i32 0, i32 1
  %68 = load ptr, ptr %67, align 8
  %69 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, double noundef %66, ptr noundef %68)
  %70 = getelementptr inbounds %struct.shared, ptr %4, i32 0, i32 0
  %71 = load float, ptr %70, align 8
  %72 = fpext float %71 to double
  %73 = getelementptr inbounds %struct.shared, ptr %4, i32 0, i32 1
  %74 = load i32, ptr %73, align 4
  %75 = getelementptr inbounds %struct.shared, ptr %4, i32 0, i32 2
  %76 = load double, ptr %75, align 8
  %77 = call i32 (ptr, ...) @printf(ptr noundef @.str.2, double noundef %72, i32 noundef %74, double noundef %76)
  %78 = getelementptr inbounds %struct.triple, ptr %6, i32 0, i32 0
  %79 = getelementptr inbounds [3 x float], ptr %78, i64 0, i64 0
  %80 = load float, ptr %79, align 4
  %81 = fpext float %80 to double
  %82 = getelementptr inbounds %struct.triple, ptr %6, i32 0, i32 0
  %83 = getelementptr inbounds [3 x float], ptr %82, i64 0, i64 1
  %84 = load float, ptr %83, align 4
  %85 = fpext float %84 to double
  %86 = getelementptr inbounds %struct.triple, ptr %6, i32 0, i32 0
  %87 = getelementptr inbounds [3 x float], ptr %86, i64 0, i64 2
  %88 = load float, ptr %87, align 4
  %89 = fpext float %88 to double
  %90 = call i32 (ptr, ...) @printf(ptr noundef @.str.3, double noundef %81, double noundef %85, double noundef %89)
  %91 = load i32, ptr %10, align 4
  %92 = getelementptr inbounds %struct.skewed, ptr %13, i32 0, i32 0
  %93 = load i8, ptr %92, align 1
  %94 = sext i8 %93 to i32
  %95 = getelementptr inbounds %struct.skewed, ptr %13, i32 0, i32 1
  %96 = load double, ptr %95, align 1
  %97 = call i32 (ptr, ...) @printf(ptr noundef @.str.4, i32 noundef %91, i32 noundef %94, double noundef %96)
  %98 = getelementptr inbounds %struct.ldiv_t, ptr %16, i32 0, i32 0
  %99 = load i64, ptr %98, align 8
  %100 = getelementptr inbounds %struct.ldiv_t, ptr %16, i32 0, i32 1
  %101 = load i64, ptr %100, align 8
  %102 = call i32 (ptr, ...) @printf(ptr noundef @.str.5, i64 noundef %99, i64 noundef %101)
  ret i32 0
}

; Function Attrs: nounwind willreturn memory(none)
declare { i64, i64 } @ldiv(i64 noundef, i64 noundef) #4

declare i32 @printf(ptr noundef, ...) #5

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="64" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nounwind willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
