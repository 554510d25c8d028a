; ModuleID = 'c-tests/abi/signatures-on-x86_64-pc-linux-gnu.c'
source_filename = "c-tests/abi/signatures-on-x86_64-pc-linux-gnu.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.Floats = type { float, float, float }
%struct.Mixed = type { i8, double }
%struct.Empty = type {}
%struct.Large = type { [4 x i64] }
%struct.Wrapped = type { %struct.anon }
%struct.anon = type { [1 x double] }
%struct.Unaligned = type <{ i8, float }>
%struct.Longs = type { i64, i64 }
%struct.__va_list_tag = type { i32, i32, ptr, ptr }

@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @stop, ptr null }]

; Function Attrs: noinline nounwind optnone uwtable
define dso_local { <2 x float>, float } @floats(<2 x float> %0, float %1) #0 {
  %3 = alloca %struct.Floats, align 4
  %4 = alloca %struct.Floats, align 4
  %5 = alloca { <2 x float>, float }, align 4
  %6 = alloca { <2 x float>, float }, align 8
  %7 = getelementptr inbounds { <2 x float>, float }, ptr %5, i32 0, i32 0
  store <2 x float> %0, ptr %7, align 4
  %8 = getelementptr inbounds { <2 x float>, float }, ptr %5, i32 0, i32 1
  store float %1, ptr %8, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %4, ptr align 4 %5, i64 12, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %3, ptr align 4 %4, i64 12, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 4 %3, i64 12, i1 false)
  %9 = load { <2 x float>, float }, ptr %6, align 8
  ret { <2 x float>, float } %9
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local { i8, double } @mixed(i8 %0, double %1) #2 {
  %3 = alloca %struct.Mixed, align 8
  %4 = alloca %struct.Mixed, align 8
  %5 = alloca %struct.Empty, align 1
  %6 = getelementptr inbounds { i8, double }, ptr %4, i32 0, i32 0
  store i8 %0, ptr %6, align 8
  %7 = getelementptr inbounds { i8, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %7, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %3, ptr align 8 %4, i64 16, i1 false)
  %8 = load { i8, double }, ptr %3, align 8
  ret { i8, double } %8
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @large(ptr dead_on_unwind noalias writable sret(%struct.Large) align 8 %0, ptr noundef byval(%struct.Large) align 8 %1) #2 {
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %0, ptr align 8 %1, i64 32, i1 false)
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local double @wrapped(double %0) #2 {
  %2 = alloca %struct.Wrapped, align 8
  %3 = alloca %struct.Wrapped, align 8
  %4 = getelementptr inbounds %struct.Wrapped, ptr %3, i32 0, i32 0
  %5 = getelementptr inbounds %struct.anon, ptr %4, i32 0, i32 0
  store double %0, ptr %5, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2, ptr align 8 %3, i64 8, i1 false)
  %6 = getelementptr inbounds %struct.Wrapped, ptr %2, i32 0, i32 0
  %7 = getelementptr inbounds %struct.anon, ptr %6, i32 0, i32 0
  %8 = load double, ptr %7, align 8
  ret double %8
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @unaligned(ptr dead_on_unwind noalias writable sret(%struct.Unaligned) align 1 %0, ptr noundef byval(%struct.Unaligned) align 8 %1) #2 {
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %0, ptr align 8 %1, i64 5, i1 false)
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local zeroext i8 @small(i1 noundef zeroext %0, i16 noundef signext %1, i32 noundef %2, x86_fp80 noundef %3, <2 x float> noundef %4) #0 {
  %6 = alloca { float, float }, align 4
  %7 = alloca i8, align 1
  %8 = alloca i16, align 2
  %9 = alloca i32, align 4
  %10 = alloca x86_fp80, align 16
  store <2 x float> %4, ptr %6, align 4
  %11 = zext i1 %0 to i8
  store i8 %11, ptr %7, align 1
  store i16 %1, ptr %8, align 2
  store i32 %2, ptr %9, align 4
  store x86_fp80 %3, ptr %10, align 16
  %12 = load i8, ptr %7, align 1
  %13 = trunc i8 %12 to i1
  %14 = zext i1 %13 to i8
  ret i8 %14
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @exhausted(i32 noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef byval(%struct.Longs) align 8 %5, i32 noundef %6, i32 noundef %7, ptr noundef byval(%struct.Mixed) align 8 %8) #2 {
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

; Function Attrs: noinline nounwind optnone uwtable
define dso_local double @variadic(i32 noundef %0, ...) #2 {
  %2 = alloca i32, align 4
  %3 = alloca [1 x %struct.__va_list_tag], align 16
  %4 = alloca double, align 8
  %5 = alloca %struct.Floats, align 4
  %6 = alloca %struct.Floats, align 4
  %7 = alloca %struct.Large, align 8
  store i32 %0, ptr %2, align 4
  %8 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0
  call void @llvm.va_start.p0(ptr %8)
  %9 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0
  %10 = getelementptr inbounds %struct.__va_list_tag, ptr %9, i32 0, i32 0
  %11 = load i32, ptr %10, align 16
  %12 = icmp ule i32 %11, 40
  br i1 %12, label %13, label %18

13:                                               ; preds = %1
  %14 = getelementptr inbounds %struct.__va_list_tag, ptr %9, i32 0, i32 3
  %15 = load ptr, ptr %14, align 16
  %16 = getelementptr i8, ptr %15, i32 %11
  %17 = add i32 %11, 8
  store i32 %17, ptr %10, align 16
  br label %22

18:                                               ; preds = %1
  %19 = getelementptr inbounds %struct.__va_list_tag, ptr %9, i32 0, i32 2
  %20 = load ptr, ptr %19, align 8
  %21 = getelementptr i8, ptr %20, i32 8
  store ptr %21, ptr %19, align 8
  br label %22

22:                                               ; preds = %18, %13
  %23 = phi ptr [ %16, %13 ], [ %20, %18 ]
  %24 = load i32, ptr %23, align 4
  %25 = sitofp i32 %24 to float
  %26 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0
  %27 = getelementptr inbounds %struct.__va_list_tag, ptr %26, i32 0, i32 1
  %28 = load i32, ptr %27, align 4
  %29 = icmp ule i32 %28, 144
  br i1 %29, label %30, label %40

30:                                               ; preds = %22
  %31 = getelementptr inbounds %struct.__va_list_tag, ptr %26, i32 0, i32 3
  %32 = load ptr, ptr %31, align 16
  %33 = getelementptr i8, ptr %32, i32 %28
  %34 = getelementptr inbounds i8, ptr %33, i64 16
  %35 = load <2 x float>, ptr %33, align 16
  %36 = getelementptr inbounds { <2 x float>, float }, ptr %6, i32 0, i32 0
  store <2 x float> %35, ptr %36, align 4
  %37 = load float, ptr %34, align 16
  %38 = getelementptr inbounds { <2 x float>, float }, ptr %6, i32 0, i32 1
  store float %37, ptr %38, align 4
  %39 = add i32 %28, 32
  store i32 %39, ptr %27, align 4
  br label %44

40:                                               ; preds = %22
  %41 = getelementptr inbounds %struct.__va_list_tag, ptr %26, i32 0, i32 2
  %42 = load ptr, ptr %41, align 8
  %43 = getelementptr i8, ptr %42, i32 16
  store ptr %43, ptr %41, align 8
  br label %44

44:                                               ; preds = %40, %30
  %45 = phi ptr [ %6, %30 ], [ %42, %40 ]
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %5, ptr align 4 %45, i64 12, i1 false)
  %46 = getelementptr inbounds %struct.Floats, ptr %5, i32 0, i32 1
  %47 = load float, ptr %46, align 4
  %48 = fadd float %25, %47
  %49 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0
  %50 = getelementptr inbounds %struct.__va_list_tag, ptr %49, i32 0, i32 2
  %51 = load ptr, ptr %50, align 8
  %52 = getelementptr i8, ptr %51, i32 32
  store ptr %52, ptr %50, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 8 %51, i64 32, i1 false)
  %53 = getelementptr inbounds %struct.Large, ptr %7, i32 0, i32 0
  %54 = getelementptr inbounds [4 x i64], ptr %53, i64 0, i64 1
  %55 = load i64, ptr %54, align 8
  %56 = sitofp i64 %55 to float
  %57 = fadd float %48, %56
  %58 = fpext float %57 to double
  store double %58, ptr %4, align 8
  %59 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %59)
  %60 = load double, ptr %4, align 8
  ret double %60
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_start.p0(ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_end.p0(ptr) #3

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @call(<2 x float> %0, float %1, i8 %2, double %3, ptr noundef byval(%struct.Large) align 8 %4) #0 {
  %6 = alloca %struct.Floats, align 4
  %7 = alloca { <2 x float>, float }, align 4
  %8 = alloca %struct.Mixed, align 8
  %9 = alloca { <2 x float>, float }, align 4
  %10 = alloca %struct.Floats, align 4
  %11 = alloca { <2 x float>, float }, align 8
  %12 = alloca %struct.Empty, align 1
  %13 = alloca %struct.Mixed, align 8
  %14 = alloca %struct.Large, align 8
  %15 = alloca { <2 x float>, float }, align 4
  %16 = getelementptr inbounds { <2 x float>, float }, ptr %7, i32 0, i32 0
  store <2 x float> %0, ptr %16, align 4
  %17 = getelementptr inbounds { <2 x float>, float }, ptr %7, i32 0, i32 1
  store float %1, ptr %17, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %6, ptr align 4 %7, i64 12, i1 false)
  %18 = getelementptr inbounds { i8, double }, ptr %8, i32 0, i32 0
  store i8 %2, ptr %18, align 8
  %19 = getelementptr inbounds { i8, double }, ptr %8, i32 0, i32 1
  store double %3, ptr %19, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %9, ptr align 4 %6, i64 12, i1 false)
  %20 = getelementptr inbounds { <2 x float>, float }, ptr %9, i32 0, i32 0
  %21 = load <2 x float>, ptr %20, align 4
  %22 = getelementptr inbounds { <2 x float>, float }, ptr %9, i32 0, i32 1
  %23 = load float, ptr %22, align 4
  %24 = call { <2 x float>, float } @floats(<2 x float> %21, float %23)
  store { <2 x float>, float } %24, ptr %11, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %10, ptr align 8 %11, i64 12, i1 false)
  %25 = getelementptr inbounds { i8, double }, ptr %8, i32 0, i32 0
  %26 = load i8, ptr %25, align 8
  %27 = getelementptr inbounds { i8, double }, ptr %8, i32 0, i32 1
  %28 = load double, ptr %27, align 8
  %29 = call { i8, double } @mixed(i8 %26, double %28)
  %30 = getelementptr inbounds { i8, double }, ptr %13, i32 0, i32 0
  %31 = extractvalue { i8, double } %29, 0
  store i8 %31, ptr %30, align 8
  %32 = getelementptr inbounds { i8, double }, ptr %13, i32 0, i32 1
  %33 = extractvalue { i8, double } %29, 1
  store double %33, ptr %32, align 8
  call void @large(ptr dead_on_unwind writable sret(%struct.Large) align 8 %14, ptr noundef byval(%struct.Large) align 8 %4)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %15, ptr align 4 %6, i64 12, i1 false)
  %34 = getelementptr inbounds { <2 x float>, float }, ptr %15, i32 0, i32 0
  %35 = load <2 x float>, ptr %34, align 4
  %36 = getelementptr inbounds { <2 x float>, float }, ptr %15, i32 0, i32 1
  %37 = load float, ptr %36, align 4
  %38 = call double (i32, ...) @variadic(i32 noundef 3, i32 noundef 1, <2 x float> %35, float %37, ptr noundef byval(%struct.Large) align 8 %4)
  %39 = getelementptr inbounds { i8, double }, ptr %8, i32 0, i32 0
  %40 = load i8, ptr %39, align 8
  %41 = getelementptr inbounds { i8, double }, ptr %8, i32 0, i32 1
  %42 = load double, ptr %41, align 8
  %43 = call i32 (i8, double, ...) @unprototyped(i8 %40, double %42)
  ret void
}

declare i32 @unprototyped(...) #4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @stop() #2 {
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #2 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  ret i32 0
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="64" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nocallback nofree nosync nounwind willreturn }
attributes #4 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
