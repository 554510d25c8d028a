; ModuleID = 'c-tests/gnu/brain-float.c'
source_filename = "c-tests/gnu/brain-float.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.two = type { bfloat, bfloat }
%struct.three = type { bfloat, bfloat, bfloat }
%struct.mixed = type { bfloat, float }

@third = dso_local global bfloat 0xR3EAB, align 2
@list = dso_local global [2 x bfloat] [bfloat 0xR3F80, bfloat 0xRFF62], align 2
@.str = private unnamed_addr constant [1 x i8] zeroinitializer, align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local bfloat @compute(bfloat noundef %0, bfloat noundef %1, i32 noundef %2, double noundef %3) #0 {
  %5 = alloca bfloat, align 2
  %6 = alloca bfloat, align 2
  %7 = alloca i32, align 4
  %8 = alloca double, align 8
  store bfloat %0, ptr %5, align 2
  store bfloat %1, ptr %6, align 2
  store i32 %2, ptr %7, align 4
  store double %3, ptr %8, align 8
  %9 = load bfloat, ptr %6, align 2
  %10 = fpext bfloat %9 to float
  %11 = load i32, ptr %7, align 4
  %12 = sitofp i32 %11 to bfloat
  %13 = fpext bfloat %12 to float
  %14 = load bfloat, ptr @third, align 2
  %15 = fpext bfloat %14 to float
  %16 = fneg float %15
  %17 = call float @llvm.fmuladd.f32(float %10, float %13, float %16)
  %18 = load bfloat, ptr %5, align 2
  %19 = fpext bfloat %18 to float
  %20 = fadd float %19, %17
  %21 = fptrunc float %20 to bfloat
  store bfloat %21, ptr %5, align 2
  %22 = load bfloat, ptr %6, align 2
  %23 = fadd bfloat %22, 0xR3F80
  store bfloat %23, ptr %6, align 2
  %24 = load bfloat, ptr %5, align 2
  %25 = load bfloat, ptr %6, align 2
  %26 = fptosi bfloat %25 to i32
  %27 = load double, ptr %8, align 8
  %28 = fptrunc double %27 to bfloat
  %29 = load bfloat, ptr %5, align 2
  %30 = load bfloat, ptr %6, align 2
  %31 = fcmp olt bfloat %29, %30
  %32 = zext i1 %31 to i32
  %33 = call i32 (ptr, ...) @print(ptr noundef @.str, bfloat noundef %24, i32 noundef %26, bfloat noundef %28, i32 noundef %32)
  %34 = load bfloat, ptr %5, align 2
  %35 = fpext bfloat %34 to float
  %36 = fneg float %35
  %37 = load bfloat, ptr %6, align 2
  %38 = fpext bfloat %37 to float
  %39 = fdiv float %36, %38
  %40 = fptrunc float %39 to bfloat
  ret bfloat %40
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

declare i32 @print(ptr noundef, ...) #2

; Function Attrs: noinline nounwind optnone uwtable
define dso_local <8 x bfloat> @lanes(<8 x bfloat> noundef %0, <8 x bfloat> noundef %1) #3 {
  %3 = alloca <8 x bfloat>, align 16
  %4 = alloca <8 x bfloat>, align 16
  store <8 x bfloat> %0, ptr %3, align 16
  store <8 x bfloat> %1, ptr %4, align 16
  %5 = load <8 x bfloat>, ptr %3, align 16
  %6 = fpext <8 x bfloat> %5 to <8 x float>
  %7 = load <8 x bfloat>, ptr %4, align 16
  %8 = fpext <8 x bfloat> %7 to <8 x float>
  %9 = load <8 x bfloat>, ptr %3, align 16
  %10 = fpext <8 x bfloat> %9 to <8 x float>
  %11 = call <8 x float> @llvm.fmuladd.v8f32(<8 x float> %6, <8 x float> %8, <8 x float> %10)
  %12 = fptrunc <8 x float> %11 to <8 x bfloat>
  %13 = load <8 x bfloat>, ptr %4, align 16
  %14 = call <8 x bfloat> @llvm.maxnum.v8bf16(<8 x bfloat> %12, <8 x bfloat> %13)
  ret <8 x bfloat> %14
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x float> @llvm.fmuladd.v8f32(<8 x float>, <8 x float>, <8 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <8 x bfloat> @llvm.maxnum.v8bf16(<8 x bfloat>, <8 x bfloat>) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local <2 x bfloat> @pass(<4 x bfloat> %0, <4 x half> %1) #4 {
  %3 = alloca %struct.two, align 2
  %4 = alloca %struct.three, align 2
  %5 = alloca <4 x bfloat>, align 8
  %6 = alloca %struct.mixed, align 4
  store <4 x bfloat> %0, ptr %5, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 2 %4, ptr align 8 %5, i64 6, i1 false)
  store <4 x half> %1, ptr %6, align 4
  %7 = getelementptr inbounds %struct.two, ptr %3, i32 0, i32 0
  %8 = getelementptr inbounds %struct.three, ptr %4, i32 0, i32 2
  %9 = load bfloat, ptr %8, align 2
  store bfloat %9, ptr %7, align 2
  %10 = getelementptr inbounds %struct.two, ptr %3, i32 0, i32 1
  %11 = getelementptr inbounds %struct.mixed, ptr %6, i32 0, i32 0
  %12 = load bfloat, ptr %11, align 4
  store bfloat %12, ptr %10, align 2
  %13 = load <2 x bfloat>, ptr %3, align 2
  ret <2 x bfloat> %13
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #5

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="128" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="64" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
