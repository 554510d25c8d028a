; ModuleID = 'c-tests/abi/signatures-on-aarch64-linux-gnu.c'
source_filename = "c-tests/abi/signatures-on-aarch64-linux-gnu.c"
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

%struct.Floats = type { float, float, float }
%struct.Mixed = type { i8, double }
%struct.Empty = type {}
%struct.Large = type { [4 x i64] }
%struct.Wrapped = type { %struct.anon }
%struct.anon = type { [1 x double] }
%struct.Unaligned = type <{ i8, float }>
%struct.Longs = type { i64, i64 }
%struct.__va_list = type { ptr, ptr, ptr, i32, i32 }

@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @stop, ptr null }]

; Function Attrs: noinline nounwind optnone uwtable
define dso_local %struct.Floats @floats([3 x float] alignstack(8) %0) #0 {
  %2 = alloca %struct.Floats, align 4
  %3 = alloca %struct.Floats, align 4
  store [3 x float] %0, ptr %3, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %2, ptr align 4 %3, i64 12, i1 false)
  %4 = load %struct.Floats, ptr %2, align 4
  ret %struct.Floats %4
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local [2 x i64] @mixed([2 x i64] %0) #0 {
  %2 = alloca %struct.Mixed, align 8
  %3 = alloca %struct.Mixed, align 8
  %4 = alloca %struct.Empty, align 1
  store [2 x i64] %0, ptr %3, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2, ptr align 8 %3, i64 16, i1 false)
  %5 = load [2 x i64], ptr %2, align 8
  ret [2 x i64] %5
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @large(ptr dead_on_unwind noalias writable sret(%struct.Large) align 8 %0, ptr noundef %1) #0 {
  %3 = alloca ptr, align 8
  store ptr %1, ptr %3, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %0, ptr align 8 %1, i64 32, i1 false)
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local %struct.Wrapped @wrapped([1 x double] alignstack(8) %0) #0 {
  %2 = alloca %struct.Wrapped, align 8
  %3 = alloca %struct.Wrapped, align 8
  %4 = getelementptr inbounds %struct.Wrapped, ptr %3, i32 0, i32 0
  %5 = getelementptr inbounds %struct.anon, ptr %4, i32 0, i32 0
  store [1 x double] %0, ptr %5, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2, ptr align 8 %3, i64 8, i1 false)
  %6 = load %struct.Wrapped, ptr %2, align 8
  ret %struct.Wrapped %6
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i40 @unaligned(i64 %0) #0 {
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

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i8 @small(i1 noundef %0, i16 noundef %1, i32 noundef %2, fp128 noundef %3, [2 x float] noundef alignstack(8) %4) #0 {
  %6 = alloca { float, float }, align 4
  %7 = alloca i8, align 1
  %8 = alloca i16, align 2
  %9 = alloca i32, align 4
  %10 = alloca fp128, align 16
  store [2 x float] %4, ptr %6, align 4
  %11 = zext i1 %0 to i8
  store i8 %11, ptr %7, align 1
  store i16 %1, ptr %8, align 2
  store i32 %2, ptr %9, align 4
  store fp128 %3, ptr %10, align 16
  %12 = load i8, ptr %7, align 1
  %13 = trunc i8 %12 to i1
  %14 = zext i1 %13 to i8
  ret i8 %14
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @exhausted(i32 noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, [2 x i64] %5, i32 noundef %6, i32 noundef %7, [2 x i64] %8) #0 {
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

; Function Attrs: noinline nounwind optnone uwtable
define dso_local double @variadic(i32 noundef %0, ...) #0 {
  %2 = alloca i32, align 4
  %3 = alloca %struct.__va_list, align 8
  %4 = alloca double, align 8
  %5 = alloca %struct.Floats, align 4
  %6 = alloca [3 x float], align 4
  %7 = alloca %struct.Large, align 8
  store i32 %0, ptr %2, align 4
  call void @llvm.va_start.p0(ptr %3)
  %8 = getelementptr inbounds %struct.__va_list, ptr %3, i32 0, i32 3
  %9 = load i32, ptr %8, align 8
  %10 = icmp sge i32 %9, 0
  br i1 %10, label %18, label %11

11:                                               ; preds = %1
  %12 = add i32 %9, 8
  store i32 %12, ptr %8, align 8
  %13 = icmp sle i32 %12, 0
  br i1 %13, label %14, label %18

14:                                               ; preds = %11
  %15 = getelementptr inbounds %struct.__va_list, ptr %3, i32 0, i32 1
  %16 = load ptr, ptr %15, align 8
  %17 = getelementptr inbounds i8, ptr %16, i32 %9
  br label %22

18:                                               ; preds = %11, %1
  %19 = getelementptr inbounds %struct.__va_list, ptr %3, i32 0, i32 0
  %20 = load ptr, ptr %19, align 8
  %21 = getelementptr inbounds i8, ptr %20, i64 8
  store ptr %21, ptr %19, align 8
  br label %22

22:                                               ; preds = %18, %14
  %23 = phi ptr [ %17, %14 ], [ %20, %18 ]
  %24 = load i32, ptr %23, align 8
  %25 = sitofp i32 %24 to float
  %26 = getelementptr inbounds %struct.__va_list, ptr %3, i32 0, i32 4
  %27 = load i32, ptr %26, align 4
  %28 = icmp sge i32 %27, 0
  br i1 %28, label %45, label %29

29:                                               ; preds = %22
  %30 = add i32 %27, 48
  store i32 %30, ptr %26, align 4
  %31 = icmp sle i32 %30, 0
  br i1 %31, label %32, label %45

32:                                               ; preds = %29
  %33 = getelementptr inbounds %struct.__va_list, ptr %3, i32 0, i32 2
  %34 = load ptr, ptr %33, align 8
  %35 = getelementptr inbounds i8, ptr %34, i32 %27
  %36 = getelementptr inbounds i8, ptr %35, i64 0
  %37 = getelementptr inbounds [3 x float], ptr %6, i64 0, i64 0
  %38 = load float, ptr %36, align 16
  store float %38, ptr %37, align 4
  %39 = getelementptr inbounds i8, ptr %35, i64 16
  %40 = getelementptr inbounds [3 x float], ptr %6, i64 0, i64 1
  %41 = load float, ptr %39, align 16
  store float %41, ptr %40, align 4
  %42 = getelementptr inbounds i8, ptr %35, i64 32
  %43 = getelementptr inbounds [3 x float], ptr %6, i64 0, i64 2
  %44 = load float, ptr %42, align 16
  store float %44, ptr %43, align 4
  br label %49

45:                                               ; preds = %29, %22
  %46 = getelementptr inbounds %struct.__va_list, ptr %3, i32 0, i32 0
  %47 = load ptr, ptr %46, align 8
  %48 = getelementptr inbounds i8, ptr %47, i64 16
  store ptr %48, ptr %46, align 8
  br label %49

49:                                               ; preds = %45, %32
  %50 = phi ptr [ %6, %32 ], [ %47, %45 ]
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %5, ptr align 4 %50, i64 12, i1 false)
  %51 = getelementptr inbounds %struct.Floats, ptr %5, i32 0, i32 1
  %52 = load float, ptr %51, align 4
  %53 = fadd float %25, %52
  %54 = getelementptr inbounds %struct.__va_list, ptr %3, i32 0, i32 3
  %55 = load i32, ptr %54, align 8
  %56 = icmp sge i32 %55, 0
  br i1 %56, label %64, label %57

57:                                               ; preds = %49
  %58 = add i32 %55, 8
  store i32 %58, ptr %54, align 8
  %59 = icmp sle i32 %58, 0
  br i1 %59, label %60, label %64

60:                                               ; preds = %57
  %61 = getelementptr inbounds %struct.__va_list, ptr %3, i32 0, i32 1
  %62 = load ptr, ptr %61, align 8
  %63 = getelementptr inbounds i8, ptr %62, i32 %55
  br label %68

64:                                               ; preds = %57, %49
  %65 = getelementptr inbounds %struct.__va_list, ptr %3, i32 0, i32 0
  %66 = load ptr, ptr %65, align 8
  %67 = getelementptr inbounds i8, ptr %66, i64 8
  store ptr %67, ptr %65, align 8
  br label %68

68:                                               ; preds = %64, %60
  %69 = phi ptr [ %63, %60 ], [ %66, %64 ]
  %70 = load ptr, ptr %69, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 8 %70, i64 32, i1 false)
  %71 = getelementptr inbounds %struct.Large, ptr %7, i32 0, i32 0
  %72 = getelementptr inbounds [4 x i64], ptr %71, i64 0, i64 1
  %73 = load i64, ptr %72, align 8
  %74 = sitofp i64 %73 to float
  %75 = fadd float %53, %74
  %76 = fpext float %75 to double
  store double %76, ptr %4, align 8
  call void @llvm.va_end.p0(ptr %3)
  %77 = load double, ptr %4, align 8
  ret double %77
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_start.p0(ptr) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_end.p0(ptr) #2

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @call([3 x float] alignstack(8) %0, [2 x i64] %1, ptr noundef %2) #0 {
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
  %14 = call %struct.Floats @floats([3 x float] alignstack(8) %13)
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
  %24 = call double (i32, ...) @variadic(i32 noundef 3, i32 noundef 1, [3 x float] alignstack(8) %23, ptr noundef %12)
  %25 = load [2 x i64], ptr %5, align 8
  %26 = call i32 @unprototyped([2 x i64] %25)
  ret void
}

declare i32 @unprototyped(...) #3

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

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="non-leaf" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nosync nounwind willreturn }
attributes #3 = { "frame-pointer"="non-leaf" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 1}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
