; ModuleID = 'c-tests/abi/va-start-after-aggregate-parameters.c'
source_filename = "c-tests/abi/va-start-after-aggregate-parameters.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.range = type { i64, i64 }
%struct.mixed = type { i32, double }
%struct.odd_size = type { [19 x i8] }
%struct.__va_list_tag = type { i32, i32, ptr, ptr }

@__const.main.r = private unnamed_addr constant %struct.range { i64 10, i64 35 }, align 8
@.str = private unnamed_addr constant [16 x i8] c"%d %g %d %d %g\0A\00", align 1
@.str.1 = private unnamed_addr constant [19 x i8] c"nineteen\00\00\00\00\00\00\00\00\00\00\00", align 1
@.str.2 = private unnamed_addr constant [14 x i8] c"%d %d %Lg %g\0A\00", align 1
@.str.3 = private unnamed_addr constant [12 x i8] c"%d %g %ld: \00", align 1
@.str.4 = private unnamed_addr constant [13 x i8] c"%s %Lg %ld: \00", align 1
@.str.5 = private unnamed_addr constant [4 x i8] c"%d\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.range, align 8
  %3 = alloca %struct.mixed, align 8
  %4 = alloca %struct.odd_size, align 8
  store i32 0, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2, ptr align 8 @__const.main.r, i64 16, i1 false)
  %5 = getelementptr inbounds %struct.mixed, ptr %3, i32 0, i32 0
  store i32 2, ptr %5, align 8
  %6 = getelementptr inbounds %struct.mixed, ptr %3, i32 0, i32 1
  store double 5.000000e-01, ptr %6, align 8
  %7 = getelementptr inbounds { i32, double }, ptr %3, i32 0, i32 0
  %8 = load i32, ptr %7, align 8
  %9 = getelementptr inbounds { i32, double }, ptr %3, i32 0, i32 1
  %10 = load double, ptr %9, align 8
  %11 = getelementptr inbounds { i64, i64 }, ptr %2, i32 0, i32 0
  %12 = load i64, ptr %11, align 8
  %13 = getelementptr inbounds { i64, i64 }, ptr %2, i32 0, i32 1
  %14 = load i64, ptr %13, align 8
  call void (i32, double, i64, i64, ptr, ...) @after_registers(i32 %8, double %10, i64 %12, i64 %14, ptr noundef @.str, i32 noundef 11, double noundef 1.250000e+00, i32 noundef 12, i32 noundef 13, double noundef 2.500000e+00)
  %15 = getelementptr inbounds %struct.odd_size, ptr %4, i32 0, i32 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %15, ptr align 1 @.str.1, i64 19, i1 false)
  %16 = getelementptr inbounds { i64, i64 }, ptr %2, i32 0, i32 0
  %17 = load i64, ptr %16, align 8
  %18 = getelementptr inbounds { i64, i64 }, ptr %2, i32 0, i32 1
  %19 = load i64, ptr %18, align 8
  %20 = getelementptr inbounds { i64, i64 }, ptr %2, i32 0, i32 0
  %21 = load i64, ptr %20, align 8
  %22 = getelementptr inbounds { i64, i64 }, ptr %2, i32 0, i32 1
  %23 = load i64, ptr %22, align 8
  %24 = getelementptr inbounds { i64, i64 }, ptr %2, i32 0, i32 0
  %25 = load i64, ptr %24, align 8
  %26 = getelementptr inbounds { i64, i64 }, ptr %2, i32 0, i32 1
  %27 = load i64, ptr %26, align 8
  call void (ptr, x86_fp80, i64, i64, i64, i64, i64, i64, ptr, ...) @after_stack(ptr noundef byval(%struct.odd_size) align 8 %4, x86_fp80 noundef 0xK4000E000000000000000, i64 %17, i64 %19, i64 %21, i64 %23, i64 %25, i64 %27, ptr noundef @.str.2, i32 noundef 21, i32 noundef 22, x86_fp80 noundef 0xK40019800000000000000, double noundef 6.500000e+00)
  ret i32 0
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

; Function Attrs: noinline nounwind optnone uwtable
define internal void @after_registers(i32 %0, double %1, i64 %2, i64 %3, ptr noundef %4, ...) #0 {
  %6 = alloca %struct.mixed, align 8
  %7 = alloca %struct.range, align 8
  %8 = alloca ptr, align 8
  %9 = alloca [1 x %struct.__va_list_tag], align 16
  %10 = getelementptr inbounds { i32, double }, ptr %6, i32 0, i32 0
  store i32 %0, ptr %10, align 8
  %11 = getelementptr inbounds { i32, double }, ptr %6, i32 0, i32 1
  store double %1, ptr %11, align 8
  %12 = getelementptr inbounds { i64, i64 }, ptr %7, i32 0, i32 0
  store i64 %2, ptr %12, align 8
  %13 = getelementptr inbounds { i64, i64 }, ptr %7, i32 0, i32 1
  store i64 %3, ptr %13, align 8
  store ptr %4, ptr %8, align 8
  %14 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %9, i64 0, i64 0
  call void @llvm.va_start.p0(ptr %14)
  %15 = getelementptr inbounds %struct.mixed, ptr %6, i32 0, i32 0
  %16 = load i32, ptr %15, align 8
  %17 = getelementptr inbounds %struct.mixed, ptr %6, i32 0, i32 1
  %18 = load double, ptr %17, align 8
  %19 = getelementptr inbounds %struct.range, ptr %7, i32 0, i32 1
  %20 = load i64, ptr %19, align 8
  %21 = getelementptr inbounds %struct.range, ptr %7, i32 0, i32 0
  %22 = load i64, ptr %21, align 8
  %23 = sub nsw i64 %20, %22
  %24 = call i32 (ptr, ...) @printf(ptr noundef @.str.3, i32 noundef %16, double noundef %18, i64 noundef %23)
  %25 = load ptr, ptr %8, align 8
  %26 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %9, i64 0, i64 0
  %27 = call i32 @vprintf(ptr noundef %25, ptr noundef %26) #5
  %28 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %9, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %28)
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @after_stack(ptr noundef byval(%struct.odd_size) align 8 %0, x86_fp80 noundef %1, i64 %2, i64 %3, i64 %4, i64 %5, i64 %6, i64 %7, ptr noundef %8, ...) #0 {
  %10 = alloca %struct.range, align 8
  %11 = alloca %struct.range, align 8
  %12 = alloca %struct.range, align 8
  %13 = alloca x86_fp80, align 16
  %14 = alloca ptr, align 8
  %15 = alloca [1 x %struct.__va_list_tag], align 16
  %16 = alloca [1 x %struct.__va_list_tag], align 16
  %17 = getelementptr inbounds { i64, i64 }, ptr %10, i32 0, i32 0
  store i64 %2, ptr %17, align 8
  %18 = getelementptr inbounds { i64, i64 }, ptr %10, i32 0, i32 1
  store i64 %3, ptr %18, align 8
  %19 = getelementptr inbounds { i64, i64 }, ptr %11, i32 0, i32 0
  store i64 %4, ptr %19, align 8
  %20 = getelementptr inbounds { i64, i64 }, ptr %11, i32 0, i32 1
  store i64 %5, ptr %20, align 8
  %21 = getelementptr inbounds { i64, i64 }, ptr %12, i32 0, i32 0
  store i64 %6, ptr %21, align 8
  %22 = getelementptr inbounds { i64, i64 }, ptr %12, i32 0, i32 1
  store i64 %7, ptr %22, align 8
  store x86_fp80 %1, ptr %13, align 16
  store ptr %8, ptr %14, align 8
  %23 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %15, i64 0, i64 0
  call void @llvm.va_start.p0(ptr %23)
  %24 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %16, i64 0, i64 0
  %25 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %15, i64 0, i64 0
  call void @llvm.va_copy.p0(ptr %24, ptr %25)
  %26 = getelementptr inbounds %struct.odd_size, ptr %0, i32 0, i32 0
  %27 = getelementptr inbounds [19 x i8], ptr %26, i64 0, i64 0
  %28 = load x86_fp80, ptr %13, align 16
  %29 = getelementptr inbounds %struct.range, ptr %10, i32 0, i32 0
  %30 = load i64, ptr %29, align 8
  %31 = getelementptr inbounds %struct.range, ptr %11, i32 0, i32 1
  %32 = load i64, ptr %31, align 8
  %33 = add nsw i64 %30, %32
  %34 = getelementptr inbounds %struct.range, ptr %12, i32 0, i32 0
  %35 = load i64, ptr %34, align 8
  %36 = add nsw i64 %33, %35
  %37 = call i32 (ptr, ...) @printf(ptr noundef @.str.4, ptr noundef %27, x86_fp80 noundef %28, i64 noundef %36)
  %38 = load ptr, ptr %14, align 8
  %39 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %15, i64 0, i64 0
  %40 = call i32 @vprintf(ptr noundef %38, ptr noundef %39) #5
  %41 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %16, i64 0, i64 0
  %42 = getelementptr inbounds %struct.__va_list_tag, ptr %41, i32 0, i32 0
  %43 = load i32, ptr %42, align 16
  %44 = icmp ule i32 %43, 40
  br i1 %44, label %45, label %50

45:                                               ; preds = %9
  %46 = getelementptr inbounds %struct.__va_list_tag, ptr %41, i32 0, i32 3
  %47 = load ptr, ptr %46, align 16
  %48 = getelementptr i8, ptr %47, i32 %43
  %49 = add i32 %43, 8
  store i32 %49, ptr %42, align 16
  br label %54

50:                                               ; preds = %9
  %51 = getelementptr inbounds %struct.__va_list_tag, ptr %41, i32 0, i32 2
  %52 = load ptr, ptr %51, align 8
  %53 = getelementptr i8, ptr %52, i32 8
  store ptr %53, ptr %51, align 8
  br label %54

54:                                               ; preds = %50, %45
  %55 = phi ptr [ %48, %45 ], [ %52, %50 ]
  %56 = load i32, ptr %55, align 4
  %57 = call i32 (ptr, ...) @printf(ptr noundef @.str.5, i32 noundef %56)
  %58 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %16, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %58)
  %59 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %15, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %59)
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_start.p0(ptr) #2

declare i32 @printf(ptr noundef, ...) #3

; Function Attrs: nounwind
declare i32 @vprintf(ptr noundef, ptr noundef) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_end.p0(ptr) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_copy.p0(ptr, ptr) #2

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nosync nounwind willreturn }
attributes #3 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
