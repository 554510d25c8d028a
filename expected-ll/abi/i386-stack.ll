; ModuleID = 'c-tests/abi/i386-stack.c'
source_filename = "c-tests/abi/i386-stack.c"
target datalayout = "e-m:e-p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32-n8:16:32-S128"
target triple = "i386-unknown-linux-gnu"

%struct.padded = type { i8, i32 }
%struct.aligned = type { i32, [12 x i8] }
%struct.members = type { i32, double, float }
%struct.empty = type {}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @callee(ptr dead_on_unwind noalias writable sret(%struct.padded) align 4 %0, i32 %1, double %2, float %3, ptr noundef byval(%struct.padded) align 4 %4, ptr noundef byval(%struct.aligned) align 4 %5, ptr noundef byval({ float, float }) align 4 %6, ...) #0 {
  %8 = alloca ptr, align 4
  %9 = alloca %struct.members, align 4
  %10 = alloca %struct.aligned, align 16
  %11 = alloca %struct.empty, align 1
  %12 = alloca ptr, align 4
  %13 = alloca i64, align 8
  %14 = alloca %struct.members, align 4
  store ptr %0, ptr %8, align 4
  %15 = getelementptr inbounds %struct.members, ptr %9, i32 0, i32 0
  store i32 %1, ptr %15, align 4
  %16 = getelementptr inbounds %struct.members, ptr %9, i32 0, i32 1
  store double %2, ptr %16, align 4
  %17 = getelementptr inbounds %struct.members, ptr %9, i32 0, i32 2
  store float %3, ptr %17, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 16 %10, ptr align 4 %5, i32 16, i1 false)
  call void @llvm.va_start.p0(ptr %12)
  %18 = load ptr, ptr %12, align 4
  %19 = getelementptr inbounds i8, ptr %18, i32 8
  store ptr %19, ptr %12, align 4
  %20 = load i64, ptr %18, align 4
  store i64 %20, ptr %13, align 8
  %21 = getelementptr inbounds %struct.members, ptr %9, i32 0, i32 1
  %22 = load double, ptr %21, align 4
  %23 = getelementptr inbounds %struct.aligned, ptr %10, i32 0, i32 0
  %24 = load i32, ptr %23, align 16
  %25 = sitofp i32 %24 to double
  %26 = fadd double %22, %25
  %27 = load i64, ptr %13, align 8
  %28 = sitofp i64 %27 to double
  %29 = fadd double %26, %28
  %30 = load ptr, ptr %12, align 4
  %31 = getelementptr inbounds i8, ptr %30, i32 16
  store ptr %31, ptr %12, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %14, ptr align 4 %30, i32 16, i1 false)
  %32 = getelementptr inbounds %struct.members, ptr %14, i32 0, i32 2
  %33 = load float, ptr %32, align 4
  %34 = fpext float %33 to double
  %35 = fadd double %29, %34
  %36 = fptosi double %35 to i32
  %37 = getelementptr inbounds %struct.padded, ptr %4, i32 0, i32 1
  store i32 %36, ptr %37, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %0, ptr align 4 %4, i32 8, i1 false)
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i32, i1 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_start.p0(ptr) #2

; Function Attrs: noinline nounwind optnone uwtable
define dso_local x86_stdcallcc i64 @popping(i16 noundef signext %0) #0 {
  %2 = alloca { float, float }, align 4
  %3 = alloca i16, align 2
  store i16 %0, ptr %3, align 2
  %4 = load i16, ptr %3, align 2
  %5 = sitofp i16 %4 to float
  %6 = getelementptr inbounds { float, float }, ptr %2, i32 0, i32 0
  %7 = getelementptr inbounds { float, float }, ptr %2, i32 0, i32 1
  store float %5, ptr %6, align 4
  store float 0.000000e+00, ptr %7, align 4
  %8 = load i64, ptr %2, align 4
  ret i64 %8
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @caller(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) #0 {
  %5 = alloca ptr, align 4
  %6 = alloca ptr, align 4
  %7 = alloca ptr, align 4
  %8 = alloca ptr, align 4
  %9 = alloca { float, float }, align 4
  %10 = alloca %struct.padded, align 4
  %11 = alloca { float, float }, align 4
  store ptr %0, ptr %5, align 4
  store ptr %1, ptr %6, align 4
  store ptr %2, ptr %7, align 4
  store ptr %3, ptr %8, align 4
  %12 = load ptr, ptr %5, align 4
  %13 = load ptr, ptr %6, align 4
  %14 = load ptr, ptr %7, align 4
  %15 = load ptr, ptr %8, align 4
  %16 = call x86_stdcallcc i32 @by_keyword(i32 noundef 1)
  %17 = trunc i32 %16 to i16
  %18 = call x86_stdcallcc i64 @popping(i16 noundef signext %17)
  store i64 %18, ptr %9, align 4
  %19 = getelementptr inbounds { float, float }, ptr %9, i32 0, i32 0
  %20 = load float, ptr %19, align 4
  %21 = getelementptr inbounds { float, float }, ptr %9, i32 0, i32 1
  %22 = load float, ptr %21, align 4
  %23 = load ptr, ptr %5, align 4
  %24 = getelementptr inbounds %struct.members, ptr %12, i32 0, i32 0
  %25 = load i32, ptr %24, align 4
  %26 = getelementptr inbounds %struct.members, ptr %12, i32 0, i32 1
  %27 = load double, ptr %26, align 4
  %28 = getelementptr inbounds %struct.members, ptr %12, i32 0, i32 2
  %29 = load float, ptr %28, align 4
  %30 = getelementptr inbounds { float, float }, ptr %11, i32 0, i32 0
  %31 = getelementptr inbounds { float, float }, ptr %11, i32 0, i32 1
  store float %20, ptr %30, align 4
  store float %22, ptr %31, align 4
  %32 = getelementptr inbounds %struct.members, ptr %23, i32 0, i32 0
  %33 = load i32, ptr %32, align 4
  %34 = getelementptr inbounds %struct.members, ptr %23, i32 0, i32 1
  %35 = load double, ptr %34, align 4
  %36 = getelementptr inbounds %struct.members, ptr %23, i32 0, i32 2
  %37 = load float, ptr %36, align 4
  call void (ptr, i32, double, float, ptr, ptr, ptr, ...) @callee(ptr dead_on_unwind writable sret(%struct.padded) align 4 %10, i32 %25, double %27, float %29, ptr noundef byval(%struct.padded) align 4 %13, ptr noundef byval(%struct.aligned) align 4 %14, ptr noundef byval({ float, float }) align 4 %11, i64 noundef 2, i32 %33, double %35, float %37)
  ret void
}

declare x86_stdcallcc i32 @by_keyword(i32 noundef) #3

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nosync nounwind willreturn }
attributes #3 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i686" "target-features"="+cmov,+cx8,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4, !5}
!llvm.ident = !{!6}

!0 = !{i32 1, !"NumRegisterParameters", i32 0}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{i32 7, !"PIE Level", i32 2}
!4 = !{i32 7, !"uwtable", i32 2}
!5 = !{i32 7, !"frame-pointer", i32 2}
!6 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
