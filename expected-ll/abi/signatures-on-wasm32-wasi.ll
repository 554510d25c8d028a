; ModuleID = 'c-tests/abi/signatures-on-wasm32-wasi.c'
source_filename = "c-tests/abi/signatures-on-wasm32-wasi.c"
target datalayout = "e-m:e-p:32:32-p10:8:8-p20:8:8-i64:64-n32:64-S128-ni:1:10:20"
target triple = "wasm32-unknown-wasi"

%struct.Floats = type { float, float, float }
%struct.Mixed = type { i8, double }
%struct.Empty = type {}
%struct.Large = type { [4 x i64] }
%struct.Wrapped = type { %struct.anon }
%struct.anon = type { [1 x double] }
%struct.Unaligned = type <{ i8, float }>
%struct.Longs = type { i64, i64 }

@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @stop, ptr null }]

@__main_void = hidden alias i32 (), ptr @main

; Function Attrs: noinline nounwind optnone
define hidden void @floats(ptr dead_on_unwind noalias writable sret(%struct.Floats) align 4 %0, ptr noundef byval(%struct.Floats) align 4 %1) #0 {
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %0, ptr align 4 %1, i32 12, i1 false)
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i32, i1 immarg) #1

; Function Attrs: noinline nounwind optnone
define hidden void @mixed(ptr dead_on_unwind noalias writable sret(%struct.Mixed) align 8 %0, ptr noundef byval(%struct.Mixed) align 8 %1) #0 {
  %3 = alloca %struct.Empty, align 1
  call void @llvm.memcpy.p0.p0.i32(ptr align 8 %0, ptr align 8 %1, i32 16, i1 false)
  ret void
}

; Function Attrs: noinline nounwind optnone
define hidden void @large(ptr dead_on_unwind noalias writable sret(%struct.Large) align 8 %0, ptr noundef byval(%struct.Large) align 8 %1) #0 {
  call void @llvm.memcpy.p0.p0.i32(ptr align 8 %0, ptr align 8 %1, i32 32, i1 false)
  ret void
}

; Function Attrs: noinline nounwind optnone
define hidden double @wrapped(double %0) #0 {
  %2 = alloca %struct.Wrapped, align 8
  %3 = alloca %struct.Wrapped, align 8
  %4 = getelementptr inbounds %struct.Wrapped, ptr %3, i32 0, i32 0
  %5 = getelementptr inbounds %struct.anon, ptr %4, i32 0, i32 0
  store double %0, ptr %5, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr align 8 %2, ptr align 8 %3, i32 8, i1 false)
  %6 = getelementptr inbounds %struct.Wrapped, ptr %2, i32 0, i32 0
  %7 = getelementptr inbounds %struct.anon, ptr %6, i32 0, i32 0
  %8 = load double, ptr %7, align 8
  ret double %8
}

; Function Attrs: noinline nounwind optnone
define hidden void @unaligned(ptr dead_on_unwind noalias writable sret(%struct.Unaligned) align 1 %0, ptr noundef byval(%struct.Unaligned) align 1 %1) #0 {
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %0, ptr align 1 %1, i32 5, i1 false)
  ret void
}

; Function Attrs: noinline nounwind optnone
define hidden zeroext i8 @small(i1 noundef zeroext %0, i16 noundef signext %1, i32 noundef %2, fp128 noundef %3, ptr noundef byval({ float, float }) align 4 %4) #0 {
  %6 = alloca i8, align 1
  %7 = alloca i16, align 2
  %8 = alloca i32, align 4
  %9 = alloca fp128, align 16
  %10 = zext i1 %0 to i8
  store i8 %10, ptr %6, align 1
  store i16 %1, ptr %7, align 2
  store i32 %2, ptr %8, align 4
  store fp128 %3, ptr %9, align 16
  %11 = load i8, ptr %6, align 1
  %12 = trunc i8 %11 to i1
  %13 = zext i1 %12 to i8
  ret i8 %13
}

; Function Attrs: noinline nounwind optnone
define hidden i64 @exhausted(i32 noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef byval(%struct.Longs) align 8 %5, i32 noundef %6, i32 noundef %7, ptr noundef byval(%struct.Mixed) align 8 %8) #0 {
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  store i32 %0, ptr %10, align 4
  store i32 %1, ptr %11, align 4
  store i32 %2, ptr %12, align 4
  store i32 %3, ptr %13, align 4
  store i32 %4, ptr %14, align 4
  store i32 %6, ptr %15, align 4
  store i32 %7, ptr %16, align 4
  %17 = getelementptr inbounds %struct.Longs, ptr %5, i32 0, i32 1
  %18 = load i64, ptr %17, align 8
  ret i64 %18
}

; Function Attrs: noinline nounwind optnone
define hidden double @variadic(i32 noundef %0, ...) #0 {
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 4
  %4 = alloca double, align 8
  %5 = alloca %struct.Floats, align 4
  %6 = alloca %struct.Large, align 8
  store i32 %0, ptr %2, align 4
  call void @llvm.va_start.p0(ptr %3)
  %7 = load ptr, ptr %3, align 4
  %8 = getelementptr inbounds i8, ptr %7, i32 4
  store ptr %8, ptr %3, align 4
  %9 = load i32, ptr %7, align 4
  %10 = sitofp i32 %9 to float
  %11 = load ptr, ptr %3, align 4
  %12 = getelementptr inbounds i8, ptr %11, i32 4
  store ptr %12, ptr %3, align 4
  %13 = load ptr, ptr %11, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %5, ptr align 4 %13, i32 12, i1 false)
  %14 = getelementptr inbounds %struct.Floats, ptr %5, i32 0, i32 1
  %15 = load float, ptr %14, align 4
  %16 = fadd float %10, %15
  %17 = load ptr, ptr %3, align 4
  %18 = getelementptr inbounds i8, ptr %17, i32 4
  store ptr %18, ptr %3, align 4
  %19 = load ptr, ptr %17, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 8 %6, ptr align 8 %19, i32 32, i1 false)
  %20 = getelementptr inbounds %struct.Large, ptr %6, i32 0, i32 0
  %21 = getelementptr inbounds [4 x i64], ptr %20, i32 0, i32 1
  %22 = load i64, ptr %21, align 8
  %23 = sitofp i64 %22 to float
  %24 = fadd float %16, %23
  %25 = fpext float %24 to double
  store double %25, ptr %4, align 8
  call void @llvm.va_end.p0(ptr %3)
  %26 = load double, ptr %4, align 8
  ret double %26
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_start.p0(ptr) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_end.p0(ptr) #2

; Function Attrs: noinline nounwind optnone
define hidden void @call(ptr noundef byval(%struct.Floats) align 4 %0, ptr noundef byval(%struct.Mixed) align 8 %1, ptr noundef byval(%struct.Large) align 8 %2) #0 {
  %4 = alloca %struct.Floats, align 4
  %5 = alloca %struct.Empty, align 1
  %6 = alloca %struct.Mixed, align 8
  %7 = alloca %struct.Large, align 8
  call void @floats(ptr dead_on_unwind writable sret(%struct.Floats) align 4 %4, ptr noundef byval(%struct.Floats) align 4 %0)
  call void @mixed(ptr dead_on_unwind writable sret(%struct.Mixed) align 8 %6, ptr noundef byval(%struct.Mixed) align 8 %1)
  call void @large(ptr dead_on_unwind writable sret(%struct.Large) align 8 %7, ptr noundef byval(%struct.Large) align 8 %2)
  %8 = call double (i32, ...) @variadic(i32 noundef 3, i32 noundef 1, ptr noundef byval(%struct.Floats) align 4 %0, ptr noundef byval(%struct.Large) align 8 %2)
  %9 = call i32 @unprototyped(ptr noundef byval(%struct.Mixed) align 8 %1)
  ret void
}

declare i32 @unprototyped(...) #3

; Function Attrs: noinline nounwind optnone
define hidden void @stop() #0 {
  ret void
}

; Function Attrs: noinline nounwind optnone
define hidden i32 @main() #0 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  ret i32 0
}

attributes #0 = { noinline nounwind optnone "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+multivalue,+mutable-globals,+reference-types,+sign-ext" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nosync nounwind willreturn }
attributes #3 = { "no-prototype" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+multivalue,+mutable-globals,+reference-types,+sign-ext" }

!llvm.module.flags = !{!0}
!llvm.ident = !{!1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
