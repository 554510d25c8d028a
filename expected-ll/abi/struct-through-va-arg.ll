; ModuleID = 'c-tests/abi/struct-through-va-arg.c'
source_filename = "c-tests/abi/struct-through-va-arg.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.__va_list_tag = type { i32, i32, ptr, ptr }
%struct.mixed = type { i32, double }
%struct.large = type { [4 x i64] }

@constinit = private constant [4 x i64] [i64 1, i64 2, i64 3, i64 4], align 8

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @total(i32 noundef %0, ...) #0 {
  %2 = alloca i32, align 4
  %3 = alloca [1 x %struct.__va_list_tag], align 16
  %4 = alloca %struct.mixed, align 8
  %5 = alloca %struct.mixed, align 8
  %6 = alloca %struct.large, align 8
  store i32 %0, ptr %2, align 4
  %7 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0
  call void @llvm.va_start.p0(ptr %7)
  %8 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0
  %9 = getelementptr inbounds %struct.__va_list_tag, ptr %8, i32 0, i32 0
  %10 = load i32, ptr %9, align 16
  %11 = icmp ule i32 %10, 40
  %12 = getelementptr inbounds %struct.__va_list_tag, ptr %8, i32 0, i32 1
  %13 = load i32, ptr %12, align 4
  %14 = icmp ule i32 %13, 160
  %15 = and i1 %11, %14
  br i1 %15, label %16, label %27

16:                                               ; preds = %1
  %17 = getelementptr inbounds %struct.__va_list_tag, ptr %8, i32 0, i32 3
  %18 = load ptr, ptr %17, align 16
  %19 = getelementptr i8, ptr %18, i32 %10
  %20 = getelementptr i8, ptr %18, i32 %13
  %21 = load i32, ptr %19, align 4
  %22 = getelementptr inbounds { i32, double }, ptr %5, i32 0, i32 0
  store i32 %21, ptr %22, align 8
  %23 = load double, ptr %20, align 8
  %24 = getelementptr inbounds { i32, double }, ptr %5, i32 0, i32 1
  store double %23, ptr %24, align 8
  %25 = add i32 %10, 8
  store i32 %25, ptr %9, align 16
  %26 = add i32 %13, 16
  store i32 %26, ptr %12, align 4
  br label %31

27:                                               ; preds = %1
  %28 = getelementptr inbounds %struct.__va_list_tag, ptr %8, i32 0, i32 2
  %29 = load ptr, ptr %28, align 8
  %30 = getelementptr i8, ptr %29, i32 16
  store ptr %30, ptr %28, align 8
  br label %31

31:                                               ; preds = %27, %16
  %32 = phi ptr [ %5, %16 ], [ %29, %27 ]
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 8 %32, i64 16, i1 false)
  %33 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0
  %34 = getelementptr inbounds %struct.__va_list_tag, ptr %33, i32 0, i32 2
  %35 = load ptr, ptr %34, align 8
  %36 = getelementptr i8, ptr %35, i32 32
  store ptr %36, ptr %34, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 8 %35, i64 32, i1 false)
  %37 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %37)
  %38 = getelementptr inbounds %struct.mixed, ptr %4, i32 0, i32 0
  %39 = load i32, ptr %38, align 8
  %40 = sitofp i32 %39 to double
  %41 = getelementptr inbounds %struct.mixed, ptr %4, i32 0, i32 1
  %42 = load double, ptr %41, align 8
  %43 = getelementptr inbounds %struct.large, ptr %6, i32 0, i32 0
  %44 = getelementptr inbounds [4 x i64], ptr %43, i64 0, i64 3
  %45 = load i64, ptr %44, align 8
  %46 = sitofp i64 %45 to double
  %47 = call double @llvm.fmuladd.f64(double %40, double %42, double %46)
  %48 = fptosi double %47 to i32
  ret i32 %48
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_start.p0(ptr) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_end.p0(ptr) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #3

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.mixed, align 8
  %3 = alloca %struct.large, align 8
  store i32 0, ptr %1, align 4
  %4 = getelementptr inbounds %struct.mixed, ptr %2, i32 0, i32 0
  store i32 4, ptr %4, align 8
  %5 = getelementptr inbounds %struct.mixed, ptr %2, i32 0, i32 1
  store double 2.500000e+00, ptr %5, align 8
  %6 = getelementptr inbounds %struct.large, ptr %3, i32 0, i32 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 8 @constinit, i64 32, i1 false)
  %7 = getelementptr inbounds { i32, double }, ptr %2, i32 0, i32 0
  %8 = load i32, ptr %7, align 8
  %9 = getelementptr inbounds { i32, double }, ptr %2, i32 0, i32 1
  %10 = load double, ptr %9, align 8
  %11 = call i32 (i32, ...) @total(i32 noundef 0, i32 %8, double %10, ptr noundef byval(%struct.large) align 8 %3)
  ret i32 %11
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
