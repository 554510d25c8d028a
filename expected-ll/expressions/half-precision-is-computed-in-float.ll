; ModuleID = 'c-tests/expressions/half-precision-is-computed-in-float.c'
source_filename = "c-tests/expressions/half-precision-is-computed-in-float.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local half @real(half noundef %0, half noundef %1) #0 {
  %3 = alloca half, align 2
  %4 = alloca half, align 2
  store half %0, ptr %3, align 2
  store half %1, ptr %4, align 2
  %5 = load half, ptr %4, align 2
  %6 = fpext half %5 to float
  %7 = load half, ptr %3, align 2
  %8 = fpext half %7 to float
  %9 = load half, ptr %3, align 2
  %10 = fpext half %9 to float
  %11 = call float @llvm.fmuladd.f32(float %6, float %8, float %10)
  %12 = fptrunc float %11 to half
  store half %12, ptr %3, align 2
  %13 = load half, ptr %3, align 2
  %14 = fpext half %13 to float
  %15 = load half, ptr %4, align 2
  %16 = fpext half %15 to float
  %17 = load half, ptr %3, align 2
  %18 = fpext half %17 to float
  %19 = load half, ptr %4, align 2
  %20 = fpext half %19 to float
  %21 = fneg float %20
  %22 = fdiv float %18, %21
  %23 = fneg float %22
  %24 = call float @llvm.fmuladd.f32(float %14, float %16, float %23)
  %25 = fptrunc float %24 to half
  ret half %25
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local <2 x half> @complex(<2 x half> noundef %0, <2 x half> noundef %1, half noundef %2) #2 {
  %4 = alloca { half, half }, align 2
  %5 = alloca { half, half }, align 2
  %6 = alloca { half, half }, align 2
  %7 = alloca half, align 2
  %8 = alloca { float, float }, align 4
  store <2 x half> %0, ptr %5, align 2
  store <2 x half> %1, ptr %6, align 2
  store half %2, ptr %7, align 2
  %9 = getelementptr inbounds { half, half }, ptr %6, i32 0, i32 0
  %10 = load half, ptr %9, align 2
  %11 = getelementptr inbounds { half, half }, ptr %6, i32 0, i32 1
  %12 = load half, ptr %11, align 2
  %13 = fpext half %10 to float
  %14 = fpext half %12 to float
  %15 = getelementptr inbounds { half, half }, ptr %5, i32 0, i32 0
  %16 = load half, ptr %15, align 2
  %17 = getelementptr inbounds { half, half }, ptr %5, i32 0, i32 1
  %18 = load half, ptr %17, align 2
  %19 = fpext half %16 to float
  %20 = fpext half %18 to float
  %21 = fadd float %19, %13
  %22 = fadd float %20, %14
  %23 = fptrunc float %21 to half
  %24 = fptrunc float %22 to half
  %25 = getelementptr inbounds { half, half }, ptr %5, i32 0, i32 0
  %26 = getelementptr inbounds { half, half }, ptr %5, i32 0, i32 1
  store half %23, ptr %25, align 2
  store half %24, ptr %26, align 2
  %27 = getelementptr inbounds { half, half }, ptr %5, i32 0, i32 0
  %28 = load half, ptr %27, align 2
  %29 = getelementptr inbounds { half, half }, ptr %5, i32 0, i32 1
  %30 = load half, ptr %29, align 2
  %31 = fpext half %28 to float
  %32 = fpext half %30 to float
  %33 = getelementptr inbounds { half, half }, ptr %6, i32 0, i32 0
  %34 = load half, ptr %33, align 2
  %35 = getelementptr inbounds { half, half }, ptr %6, i32 0, i32 1
  %36 = load half, ptr %35, align 2
  %37 = fpext half %34 to float
  %38 = fpext half %36 to float
  %39 = fmul float %31, %37
  %40 = fmul float %32, %38
  %41 = fmul float %31, %38
  %42 = fmul float %32, %37
  %43 = fsub float %39, %40
  %44 = fadd float %41, %42
  %45 = fcmp uno float %43, %43
  br i1 %45, label %46, label %54, !prof !6

46:                                               ; preds = %3
  %47 = fcmp uno float %44, %44
  br i1 %47, label %48, label %54, !prof !6

48:                                               ; preds = %46
  %49 = call <2 x float> @__mulsc3(float noundef %31, float noundef %32, float noundef %37, float noundef %38) #3
  store <2 x float> %49, ptr %8, align 4
  %50 = getelementptr inbounds { float, float }, ptr %8, i32 0, i32 0
  %51 = load float, ptr %50, align 4
  %52 = getelementptr inbounds { float, float }, ptr %8, i32 0, i32 1
  %53 = load float, ptr %52, align 4
  br label %54

54:                                               ; preds = %48, %46, %3
  %55 = phi float [ %43, %3 ], [ %43, %46 ], [ %51, %48 ]
  %56 = phi float [ %44, %3 ], [ %44, %46 ], [ %53, %48 ]
  %57 = getelementptr inbounds { half, half }, ptr %5, i32 0, i32 0
  %58 = load half, ptr %57, align 2
  %59 = getelementptr inbounds { half, half }, ptr %5, i32 0, i32 1
  %60 = load half, ptr %59, align 2
  %61 = fpext half %58 to float
  %62 = fpext half %60 to float
  %63 = fneg float %61
  %64 = fneg float %62
  %65 = load half, ptr %7, align 2
  %66 = fpext half %65 to float
  %67 = fmul float %63, %66
  %68 = fmul float %64, %66
  %69 = fsub float %55, %67
  %70 = fsub float %56, %68
  %71 = fptrunc float %69 to half
  %72 = fptrunc float %70 to half
  %73 = getelementptr inbounds { half, half }, ptr %4, i32 0, i32 0
  %74 = getelementptr inbounds { half, half }, ptr %4, i32 0, i32 1
  store half %71, ptr %73, align 2
  store half %72, ptr %74, align 2
  %75 = load <2 x half>, ptr %4, align 2
  ret <2 x half> %75
}

declare <2 x float> @__mulsc3(float, float, float, float)

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="64" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!6 = !{!"branch_weights", i32 1, i32 1048575}
