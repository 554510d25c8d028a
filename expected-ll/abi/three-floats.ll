; ModuleID = 'c-tests/abi/three-floats.c'
source_filename = "c-tests/abi/three-floats.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.vector = type { float, float, float }

@__const.main.v = private unnamed_addr constant %struct.vector { float 1.000000e+00, float 2.000000e+00, float 3.000000e+00 }, align 4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local { <2 x float>, float } @scale(<2 x float> %0, float %1, float noundef %2) #0 {
  %4 = alloca %struct.vector, align 4
  %5 = alloca %struct.vector, align 4
  %6 = alloca { <2 x float>, float }, align 4
  %7 = alloca float, align 4
  %8 = alloca { <2 x float>, float }, align 8
  %9 = getelementptr inbounds { <2 x float>, float }, ptr %6, i32 0, i32 0
  store <2 x float> %0, ptr %9, align 4
  %10 = getelementptr inbounds { <2 x float>, float }, ptr %6, i32 0, i32 1
  store float %1, ptr %10, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %5, ptr align 4 %6, i64 12, i1 false)
  store float %2, ptr %7, align 4
  %11 = getelementptr inbounds %struct.vector, ptr %4, i32 0, i32 0
  %12 = getelementptr inbounds %struct.vector, ptr %5, i32 0, i32 0
  %13 = load float, ptr %12, align 4
  %14 = load float, ptr %7, align 4
  %15 = fmul float %13, %14
  store float %15, ptr %11, align 4
  %16 = getelementptr inbounds %struct.vector, ptr %4, i32 0, i32 1
  %17 = getelementptr inbounds %struct.vector, ptr %5, i32 0, i32 1
  %18 = load float, ptr %17, align 4
  %19 = load float, ptr %7, align 4
  %20 = fmul float %18, %19
  store float %20, ptr %16, align 4
  %21 = getelementptr inbounds %struct.vector, ptr %4, i32 0, i32 2
  %22 = getelementptr inbounds %struct.vector, ptr %5, i32 0, i32 2
  %23 = load float, ptr %22, align 4
  %24 = load float, ptr %7, align 4
  %25 = fmul float %23, %24
  store float %25, ptr %21, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 4 %4, i64 12, i1 false)
  %26 = load { <2 x float>, float }, ptr %8, align 8
  ret { <2 x float>, float } %26
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.vector, align 4
  %3 = alloca { <2 x float>, float }, align 4
  %4 = alloca %struct.vector, align 4
  %5 = alloca { <2 x float>, float }, align 8
  store i32 0, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %2, ptr align 4 @__const.main.v, i64 12, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %3, ptr align 4 %2, i64 12, i1 false)
  %6 = getelementptr inbounds { <2 x float>, float }, ptr %3, i32 0, i32 0
  %7 = load <2 x float>, ptr %6, align 4
  %8 = getelementptr inbounds { <2 x float>, float }, ptr %3, i32 0, i32 1
  %9 = load float, ptr %8, align 4
  %10 = call { <2 x float>, float } @scale(<2 x float> %7, float %9, float noundef 2.000000e+00)
  store { <2 x float>, float } %10, ptr %5, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %4, ptr align 8 %5, i64 12, i1 false)
  %11 = getelementptr inbounds %struct.vector, ptr %4, i32 0, i32 2
  %12 = load float, ptr %11, align 4
  %13 = fptosi float %12 to i32
  ret i32 %13
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="64" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
