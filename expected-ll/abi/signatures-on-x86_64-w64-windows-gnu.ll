; ModuleID = 'c-tests/abi/signatures-on-x86_64-w64-windows-gnu.c'
source_filename = "c-tests/abi/signatures-on-x86_64-w64-windows-gnu.c"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-w64-windows-gnu"

%struct.Floats = type { float, float, float }
%struct.Mixed = type { i8, double }
%struct.Large = type { [4 x i64] }
%struct.Wrapped = type { %struct.anon }
%struct.anon = type { [1 x double] }
%struct.Unaligned = type <{ i8, float }>
%struct.Longs = type { i64, i64 }
%struct.Empty = type {}

@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @stop, ptr null }]

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @floats(ptr dead_on_unwind noalias writable sret(%struct.Floats) align 4 %0, ptr noundef %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %0, ptr align 4 %1, i64 12, i1 false)
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @mixed(ptr dead_on_unwind noalias writable sret(%struct.Mixed) align 8 %0, ptr noundef %1, ptr noundef %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %0, ptr align 8 %1, i64 16, i1 false)
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @large(ptr dead_on_unwind noalias writable sret(%struct.Large) align 8 %0, ptr noundef %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %0, ptr align 8 %1, i64 32, i1 false)
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @wrapped(i64 %0) #0 {
  %2 = alloca %struct.Wrapped, align 8
  %3 = alloca %struct.Wrapped, align 8
  %4 = getelementptr inbounds %struct.Wrapped, ptr %3, i32 0, i32 0
  %5 = getelementptr inbounds %struct.anon, ptr %4, i32 0, i32 0
  store i64 %0, ptr %5, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2, ptr align 8 %3, i64 8, i1 false)
  %6 = getelementptr inbounds %struct.Wrapped, ptr %2, i32 0, i32 0
  %7 = getelementptr inbounds %struct.anon, ptr %6, i32 0, i32 0
  %8 = load i64, ptr %7, align 8
  ret i64 %8
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @unaligned(ptr dead_on_unwind noalias writable sret(%struct.Unaligned) align 1 %0, ptr noundef %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %0, ptr align 1 %1, i64 5, i1 false)
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i8 @small(i1 noundef zeroext %0, i16 noundef %1, i32 noundef %2, ptr noundef %3, i64 noundef %4) #0 {
  %6 = alloca { float, float }, align 4
  %7 = alloca i8, align 1
  %8 = alloca i16, align 2
  %9 = alloca i32, align 4
  %10 = alloca x86_fp80, align 16
  %11 = load x86_fp80, ptr %3, align 16
  store i64 %4, ptr %6, align 4
  %12 = zext i1 %0 to i8
  store i8 %12, ptr %7, align 1
  store i16 %1, ptr %8, align 2
  store i32 %2, ptr %9, align 4
  store x86_fp80 %11, ptr %10, align 16
  %13 = load i8, ptr %7, align 1
  %14 = trunc i8 %13 to i1
  %15 = zext i1 %14 to i8
  ret i8 %15
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @exhausted(i32 noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6, i32 noundef %7, ptr noundef %8) #0 {
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca ptr, align 8
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca ptr, align 8
  store i32 %0, ptr %10, align 4
  store i32 %1, ptr %11, align 4
  store i32 %2, ptr %12, align 4
  store i32 %3, ptr %13, align 4
  store i32 %4, ptr %14, align 4
  store ptr %5, ptr %15, align 8
  store i32 %6, ptr %16, align 4
  store i32 %7, ptr %17, align 4
  store ptr %8, ptr %18, align 8
  %19 = getelementptr inbounds %struct.Longs, ptr %5, i32 0, i32 1
  %20 = load i64, ptr %19, align 8
  ret i64 %20
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local double @variadic(i32 noundef %0, ...) #0 {
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca double, align 8
  %5 = alloca %struct.Floats, align 4
  %6 = alloca %struct.Large, align 8
  store i32 %0, ptr %2, align 4
  call void @llvm.va_start.p0(ptr %3)
  %7 = load ptr, ptr %3, align 8
  %8 = getelementptr inbounds i8, ptr %7, i64 8
  store ptr %8, ptr %3, align 8
  %9 = load i32, ptr %7, align 8
  %10 = sitofp i32 %9 to float
  %11 = load ptr, ptr %3, align 8
  %12 = getelementptr inbounds i8, ptr %11, i64 8
  store ptr %12, ptr %3, align 8
  %13 = load ptr, ptr %11, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %5, ptr align 4 %13, i64 12, i1 false)
  %14 = getelementptr inbounds %struct.Floats, ptr %5, i32 0, i32 1
  %15 = load float, ptr %14, align 4
  %16 = fadd float %10, %15
  %17 = load ptr, ptr %3, align 8
  %18 = getelementptr inbounds i8, ptr %17, i64 8
  store ptr %18, ptr %3, align 8
  %19 = load ptr, ptr %17, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 8 %19, i64 32, i1 false)
  %20 = getelementptr inbounds %struct.Large, ptr %6, i32 0, i32 0
  %21 = getelementptr inbounds [4 x i64], ptr %20, i64 0, i64 1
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

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @call(ptr noundef %0, ptr noundef %1, ptr noundef %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca %struct.Floats, align 4
  %8 = alloca %struct.Floats, align 4
  %9 = alloca %struct.Empty, align 1
  %10 = alloca %struct.Mixed, align 8
  %11 = alloca %struct.Mixed, align 8
  %12 = alloca %struct.Empty, align 1
  %13 = alloca %struct.Large, align 8
  %14 = alloca %struct.Large, align 8
  %15 = alloca %struct.Floats, align 4
  %16 = alloca %struct.Large, align 8
  %17 = alloca %struct.Mixed, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %8, ptr align 4 %0, i64 12, i1 false)
  call void @floats(ptr dead_on_unwind writable sret(%struct.Floats) align 4 %7, ptr noundef %8)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %11, ptr align 8 %1, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %12, ptr align 1 %9, i64 0, i1 false)
  call void @mixed(ptr dead_on_unwind writable sret(%struct.Mixed) align 8 %10, ptr noundef %11, ptr noundef %12)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %14, ptr align 8 %2, i64 32, i1 false)
  call void @large(ptr dead_on_unwind writable sret(%struct.Large) align 8 %13, ptr noundef %14)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %15, ptr align 4 %0, i64 12, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %16, ptr align 8 %2, i64 32, i1 false)
  %18 = call double (i32, ...) @variadic(i32 noundef 3, i32 noundef 1, ptr noundef %15, ptr noundef %16)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %17, ptr align 8 %1, i64 16, i1 false)
  %19 = call i32 @unprototyped(ptr noundef %17)
  ret void
}

declare dso_local i32 @unprototyped(...) #3

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @stop() #0 {
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  ret i32 0
}

attributes #0 = { noinline nounwind optnone uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nosync nounwind willreturn }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 1, !"wchar_size", i32 2}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"uwtable", i32 2}
!3 = !{i32 1, !"MaxTLSAlign", i32 65536}
!4 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
