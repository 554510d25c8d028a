; ModuleID = 'c-tests/lessons/calls.c'
source_filename = "c-tests/lessons/calls.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.pair = type { i64, i64 }
%struct.vector = type { float, float, float }
%struct.big = type { [3 x i64] }

@__const.main.p = private unnamed_addr constant %struct.pair { i64 1, i64 2 }, align 8

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @alone(i64 %0, i64 %1) #0 {
  %3 = alloca %struct.pair, align 8
  %4 = getelementptr inbounds { i64, i64 }, ptr %3, i32 0, i32 0
  store i64 %0, ptr %4, align 8
  %5 = getelementptr inbounds { i64, i64 }, ptr %3, i32 0, i32 1
  store i64 %1, ptr %5, align 8
  %6 = getelementptr inbounds %struct.pair, ptr %3, i32 0, i32 1
  %7 = load i64, ptr %6, align 8
  ret i64 %7
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @after_five(i32 noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef byval(%struct.pair) align 8 %5) #0 {
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  store i32 %0, ptr %7, align 4
  store i32 %1, ptr %8, align 4
  store i32 %2, ptr %9, align 4
  store i32 %3, ptr %10, align 4
  store i32 %4, ptr %11, align 4
  %12 = getelementptr inbounds %struct.pair, ptr %5, i32 0, i32 1
  %13 = load i64, ptr %12, align 8
  ret i64 %13
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local float @height(<2 x float> %0, float %1) #1 {
  %3 = alloca %struct.vector, align 4
  %4 = alloca { <2 x float>, float }, align 4
  %5 = getelementptr inbounds { <2 x float>, float }, ptr %4, i32 0, i32 0
  store <2 x float> %0, ptr %5, align 4
  %6 = getelementptr inbounds { <2 x float>, float }, ptr %4, i32 0, i32 1
  store float %1, ptr %6, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %3, ptr align 4 %4, i64 12, i1 false)
  %7 = getelementptr inbounds %struct.vector, ptr %3, i32 0, i32 2
  %8 = load float, ptr %7, align 4
  ret float %8
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #2

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @make(ptr dead_on_unwind noalias writable sret(%struct.big) align 8 %0, i64 noundef %1) #0 {
  %3 = alloca i64, align 8
  store i64 %1, ptr %3, align 8
  %4 = load i64, ptr %3, align 8
  %5 = getelementptr inbounds %struct.big, ptr %0, i32 0, i32 0
  %6 = getelementptr inbounds [3 x i64], ptr %5, i64 0, i64 0
  store i64 %4, ptr %6, align 8
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #1 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.vector, align 4
  %4 = alloca { <2 x float>, float }, align 4
  %5 = alloca %struct.big, align 8
  store i32 0, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2, ptr align 8 @__const.main.p, i64 16, i1 false)
  %6 = getelementptr inbounds { i64, i64 }, ptr %2, i32 0, i32 0
  %7 = load i64, ptr %6, align 8
  %8 = getelementptr inbounds { i64, i64 }, ptr %2, i32 0, i32 1
  %9 = load i64, ptr %8, align 8
  %10 = call i64 @alone(i64 %7, i64 %9)
  %11 = call i64 @after_five(i32 noundef 1, i32 noundef 2, i32 noundef 3, i32 noundef 4, i32 noundef 5, ptr noundef byval(%struct.pair) align 8 %2)
  %12 = sub nsw i64 %10, %11
  %13 = sitofp i64 %12 to float
  %14 = getelementptr inbounds %struct.vector, ptr %3, i32 0, i32 0
  store float 1.000000e+00, ptr %14, align 4
  %15 = getelementptr inbounds %struct.vector, ptr %3, i32 0, i32 1
  store float 2.000000e+00, ptr %15, align 4
  %16 = getelementptr inbounds %struct.vector, ptr %3, i32 0, i32 2
  store float 0.000000e+00, ptr %16, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %4, ptr align 4 %3, i64 12, i1 false)
  %17 = getelementptr inbounds { <2 x float>, float }, ptr %4, i32 0, i32 0
  %18 = load <2 x float>, ptr %17, align 4
  %19 = getelementptr inbounds { <2 x float>, float }, ptr %4, i32 0, i32 1
  %20 = load float, ptr %19, align 4
  %21 = call float @height(<2 x float> %18, float %20)
  %22 = fadd float %13, %21
  call void @make(ptr dead_on_unwind writable sret(%struct.big) align 8 %5, i64 noundef 0)
  %23 = getelementptr inbounds %struct.big, ptr %5, i32 0, i32 0
  %24 = getelementptr inbounds [3 x i64], ptr %23, i64 0, i64 0
  %25 = load i64, ptr %24, align 8
  %26 = sitofp i64 %25 to float
  %27 = fadd float %22, %26
  %28 = fptosi float %27 to i32
  ret i32 %28
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="64" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
