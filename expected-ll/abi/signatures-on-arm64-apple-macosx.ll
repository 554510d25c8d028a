; ModuleID = 'c-tests/abi/signatures-on-arm64-apple-macosx.c'
source_filename = "c-tests/abi/signatures-on-arm64-apple-macosx.c"
target datalayout = "e-m:o-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64-apple-macosx10.4.0"

%struct.Floats = type { float, float, float }
%struct.Mixed = type { i8, double }
%struct.Empty = type {}
%struct.Large = type { [4 x i64] }
%struct.Wrapped = type { %struct.anon }
%struct.anon = type { [1 x double] }
%struct.Unaligned = type <{ i8, float }>
%struct.Longs = type { i64, i64 }

@__dso_handle = external hidden global i8
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @__GLOBAL_init_65535, ptr null }]

; Function Attrs: noinline nounwind optnone ssp uwtable(sync)
define %struct.Floats @floats([3 x float] %0) #0 {
  %2 = alloca %struct.Floats, align 4
  %3 = alloca %struct.Floats, align 4
  store [3 x float] %0, ptr %3, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %2, ptr align 4 %3, i64 12, i1 false)
  %4 = load %struct.Floats, ptr %2, align 4
  ret %struct.Floats %4
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

; Function Attrs: noinline nounwind optnone ssp uwtable(sync)
define [2 x i64] @mixed([2 x i64] %0) #0 {
  %2 = alloca %struct.Mixed, align 8
  %3 = alloca %struct.Mixed, align 8
  %4 = alloca %struct.Empty, align 1
  store [2 x i64] %0, ptr %3, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2, ptr align 8 %3, i64 16, i1 false)
  %5 = load [2 x i64], ptr %2, align 8
  ret [2 x i64] %5
}

; Function Attrs: noinline nounwind optnone ssp uwtable(sync)
define void @large(ptr dead_on_unwind noalias writable sret(%struct.Large) align 8 %0, ptr noundef %1) #0 {
  %3 = alloca ptr, align 8
  store ptr %1, ptr %3, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %0, ptr align 8 %1, i64 32, i1 false)
  ret void
}

; Function Attrs: noinline nounwind optnone ssp uwtable(sync)
define %struct.Wrapped @wrapped([1 x double] %0) #0 {
  %2 = alloca %struct.Wrapped, align 8
  %3 = alloca %struct.Wrapped, align 8
  %4 = getelementptr inbounds %struct.Wrapped, ptr %3, i32 0, i32 0
  %5 = getelementptr inbounds %struct.anon, ptr %4, i32 0, i32 0
  store [1 x double] %0, ptr %5, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2, ptr align 8 %3, i64 8, i1 false)
  %6 = load %struct.Wrapped, ptr %2, align 8
  ret %struct.Wrapped %6
}

; Function Attrs: noinline nounwind optnone ssp uwtable(sync)
define i40 @unaligned(i64 %0) #0 {
  %2 = alloca %struct.Unaligned, align 1
  %3 = alloca %struct.Unaligned, align 1
  %4 = alloca i40, align 8
  %5 = trunc i64 %0 to i40
  store i40 %5, ptr %3, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %2, ptr align 1 %3, i64 5, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 1 %2, i64 5, i1 false)
  %6 = load i40, ptr %4, align 8
  ret i40 %6
}

; Function Attrs: noinline nounwind optnone ssp uwtable(sync)
define zeroext i8 @small(i1 noundef zeroext %0, i16 noundef signext %1, i32 noundef %2, double noundef %3, [2 x float] noundef %4) #0 {
  %6 = alloca { float, float }, align 4
  %7 = alloca i8, align 1
  %8 = alloca i16, align 2
  %9 = alloca i32, align 4
  %10 = alloca double, align 8
  store [2 x float] %4, ptr %6, align 4
  %11 = zext i1 %0 to i8
  store i8 %11, ptr %7, align 1
  store i16 %1, ptr %8, align 2
  store i32 %2, ptr %9, align 4
  store double %3, ptr %10, align 8
  %12 = load i8, ptr %7, align 1
  %13 = trunc i8 %12 to i1
  %14 = zext i1 %13 to i8
  ret i8 %14
}

; Function Attrs: noinline nounwind optnone ssp uwtable(sync)
define i64 @exhausted(i32 noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, [2 x i64] %5, i32 noundef %6, i32 noundef %7, [2 x i64] %8) #0 {
  %10 = alloca %struct.Longs, align 8
  %11 = alloca %struct.Mixed, align 8
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  store [2 x i64] %5, ptr %10, align 8
  store [2 x i64] %8, ptr %11, align 8
  store i32 %0, ptr %12, align 4
  store i32 %1, ptr %13, align 4
  store i32 %2, ptr %14, align 4
  store i32 %3, ptr %15, align 4
  store i32 %4, ptr %16, align 4
  store i32 %6, ptr %17, align 4
  store i32 %7, ptr %18, align 4
  %19 = getelementptr inbounds %struct.Longs, ptr %10, i32 0, i32 1
  %20 = load i64, ptr %19, align 8
  ret i64 %20
}

; Function Attrs: noinline nounwind optnone ssp uwtable(sync)
define double @variadic(i32 noundef %0, ...) #0 {
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca double, align 8
  %5 = alloca i32, align 4
  %6 = alloca %struct.Floats, align 4
  %7 = alloca %struct.Large, align 8
  store i32 %0, ptr %2, align 4
  call void @llvm.va_start.p0(ptr %3)
  %8 = va_arg ptr %3, i32
  store i32 %8, ptr %5, align 4
  %9 = load i32, ptr %5, align 4
  %10 = sitofp i32 %9 to float
  %11 = load ptr, ptr %3, align 8
  %12 = getelementptr inbounds i8, ptr %11, i64 16
  store ptr %12, ptr %3, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %6, ptr align 8 %11, i64 12, i1 false)
  %13 = getelementptr inbounds %struct.Floats, ptr %6, i32 0, i32 1
  %14 = load float, ptr %13, align 4
  %15 = fadd float %10, %14
  %16 = load ptr, ptr %3, align 8
  %17 = getelementptr inbounds i8, ptr %16, i64 8
  store ptr %17, ptr %3, align 8
  %18 = load ptr, ptr %16, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 8 %18, i64 32, i1 false)
  %19 = getelementptr inbounds %struct.Large, ptr %7, i32 0, i32 0
  %20 = getelementptr inbounds [4 x i64], ptr %19, i64 0, i64 1
  %21 = load i64, ptr %20, align 8
  %22 = sitofp i64 %21 to float
  %23 = fadd float %15, %22
  %24 = fpext float %23 to double
  store double %24, ptr %4, align 8
  call void @llvm.va_end.p0(ptr %3)
  %25 = load double, ptr %4, align 8
  ret double %25
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_start.p0(ptr) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_end.p0(ptr) #2

; Function Attrs: noinline nounwind optnone ssp uwtable(sync)
define void @call([3 x float] %0, [2 x i64] %1, ptr noundef %2) #0 {
  %4 = alloca %struct.Floats, align 4
  %5 = alloca %struct.Mixed, align 8
  %6 = alloca ptr, align 8
  %7 = alloca %struct.Floats, align 4
  %8 = alloca %struct.Empty, align 1
  %9 = alloca %struct.Mixed, align 8
  %10 = alloca %struct.Large, align 8
  %11 = alloca %struct.Large, align 8
  %12 = alloca %struct.Large, align 8
  store [3 x float] %0, ptr %4, align 4
  store [2 x i64] %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %13 = load [3 x float], ptr %4, align 4
  %14 = call %struct.Floats @floats([3 x float] %13)
  %15 = getelementptr inbounds %struct.Floats, ptr %7, i32 0, i32 0
  %16 = extractvalue %struct.Floats %14, 0
  store float %16, ptr %15, align 4
  %17 = getelementptr inbounds %struct.Floats, ptr %7, i32 0, i32 1
  %18 = extractvalue %struct.Floats %14, 1
  store float %18, ptr %17, align 4
  %19 = getelementptr inbounds %struct.Floats, ptr %7, i32 0, i32 2
  %20 = extractvalue %struct.Floats %14, 2
  store float %20, ptr %19, align 4
  %21 = load [2 x i64], ptr %5, align 8
  %22 = call [2 x i64] @mixed([2 x i64] %21)
  store [2 x i64] %22, ptr %9, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %11, ptr align 8 %2, i64 32, i1 false)
  call void @large(ptr dead_on_unwind writable sret(%struct.Large) align 8 %10, ptr noundef %11)
  %23 = load [3 x float], ptr %4, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %12, ptr align 8 %2, i64 32, i1 false)
  %24 = call double (i32, ...) @variadic(i32 noundef 3, i32 noundef 1, [3 x float] %23, ptr noundef %12)
  %25 = load [2 x i64], ptr %5, align 8
  %26 = call i32 @unprototyped([2 x i64] %25)
  ret void
}

declare i32 @unprototyped(...) #3

; Function Attrs: noinline nounwind optnone ssp uwtable(sync)
define void @stop() #0 {
  ret void
}

; Function Attrs: noinline nounwind optnone ssp uwtable(sync)
define i32 @main() #0 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  ret i32 0
}

; Function Attrs: noinline nounwind ssp uwtable(sync)
define internal void @__GLOBAL_init_65535() #4 section "__TEXT,__StaticInit,regular,pure_instructions" {
  %1 = call i32 @__cxa_atexit(ptr @stop, ptr null, ptr @__dso_handle) #5
  ret void
}

; Function Attrs: nounwind
declare i32 @__cxa_atexit(ptr, ptr, ptr) #5

attributes #0 = { noinline nounwind optnone ssp uwtable(sync) "frame-pointer"="non-leaf" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+altnzcv,+ccdp,+ccidx,+complxnum,+crc,+dit,+dotprod,+flagm,+fp-armv8,+fp16fml,+fptoint,+fullfp16,+jsconv,+lse,+neon,+pauth,+perfmon,+predres,+ras,+rcpc,+rdm,+sb,+sha2,+sha3,+specrestrict,+ssbs,+v8.1a,+v8.2a,+v8.3a,+v8.4a,+v8a,+zcm,+zcz" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nosync nounwind willreturn }
attributes #3 = { "frame-pointer"="non-leaf" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+altnzcv,+ccdp,+ccidx,+complxnum,+crc,+dit,+dotprod,+flagm,+fp-armv8,+fp16fml,+fptoint,+fullfp16,+jsconv,+lse,+neon,+pauth,+perfmon,+predres,+ras,+rcpc,+rdm,+sb,+sha2,+sha3,+specrestrict,+ssbs,+v8.1a,+v8.2a,+v8.3a,+v8.4a,+v8a,+zcm,+zcz" }
attributes #4 = { noinline nounwind ssp uwtable(sync) "frame-pointer"="non-leaf" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+altnzcv,+ccdp,+ccidx,+complxnum,+crc,+dit,+dotprod,+flagm,+fp-armv8,+fp16fml,+fptoint,+fullfp16,+jsconv,+lse,+neon,+pauth,+perfmon,+predres,+ras,+rcpc,+rdm,+sb,+sha2,+sha3,+specrestrict,+ssbs,+v8.1a,+v8.2a,+v8.3a,+v8.4a,+v8a,+zcm,+zcz" }
attributes #5 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"uwtable", i32 1}
!3 = !{i32 7, !"frame-pointer", i32 1}
!4 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
