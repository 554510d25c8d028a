; ModuleID = 'c-tests/demo/matrix-product.c'
source_filename = "c-tests/demo/matrix-product.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@__const.main.a = private unnamed_addr constant [2 x [2 x double]] [[2 x double] [double 1.000000e+00, double 2.000000e+00], [2 x double] [double 3.000000e+00, double 4.000000e+00]], align 16
@.str = private unnamed_addr constant [13 x i8] c"%g %g %g %g\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @multiply(ptr noundef %0, ptr noundef %1, ptr noundef %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  store i32 0, ptr %7, align 4
  br label %9

9:                                                ; preds = %54, %3
  %10 = load i32, ptr %7, align 4
  %11 = icmp slt i32 %10, 2
  br i1 %11, label %12, label %57

12:                                               ; preds = %9
  store i32 0, ptr %8, align 4
  br label %13

13:                                               ; preds = %50, %12
  %14 = load i32, ptr %8, align 4
  %15 = icmp slt i32 %14, 2
  br i1 %15, label %16, label %53

16:                                               ; preds = %13
  %17 = load ptr, ptr %4, align 8
  %18 = load i32, ptr %7, align 4
  %19 = sext i32 %18 to i64
  %20 = getelementptr inbounds [2 x double], ptr %17, i64 %19
  %21 = getelementptr inbounds [2 x double], ptr %20, i64 0, i64 0
  %22 = load double, ptr %21, align 8
  %23 = load ptr, ptr %5, align 8
  %24 = getelementptr inbounds [2 x double], ptr %23, i64 0
  %25 = load i32, ptr %8, align 4
  %26 = sext i32 %25 to i64
  %27 = getelementptr inbounds [2 x double], ptr %24, i64 0, i64 %26
  %28 = load double, ptr %27, align 8
  %29 = load ptr, ptr %4, align 8
  %30 = load i32, ptr %7, align 4
  %31 = sext i32 %30 to i64
  %32 = getelementptr inbounds [2 x double], ptr %29, i64 %31
  %33 = getelementptr inbounds [2 x double], ptr %32, i64 0, i64 1
  %34 = load double, ptr %33, align 8
  %35 = load ptr, ptr %5, align 8
  %36 = getelementptr inbounds [2 x double], ptr %35, i64 1
  %37 = load i32, ptr %8, align 4
  %38 = sext i32 %37 to i64
  %39 = getelementptr inbounds [2 x double], ptr %36, i64 0, i64 %38
  %40 = load double, ptr %39, align 8
  %41 = fmul double %34, %40
  %42 = call double @llvm.fmuladd.f64(double %22, double %28, double %41)
  %43 = load ptr, ptr %6, align 8
  %44 = load i32, ptr %7, align 4
  %45 = sext i32 %44 to i64
  %46 = getelementptr inbounds [2 x double], ptr %43, i64 %45
  %47 = load i32, ptr %8, align 4
  %48 = sext i32 %47 to i64
  %49 = getelementptr inbounds [2 x double], ptr %46, i64 0, i64 %48
  store double %42, ptr %49, align 8
  br label %50

50:                                               ; preds = %16
  %51 = load i32, ptr %8, align 4
  %52 = add nsw i32 %51, 1
  store i32 %52, ptr %8, align 4
  br label %13, !llvm.loop !6

53:                                               ; preds = %13
  br label %54

54:                                               ; preds = %53
  %55 = load i32, ptr %7, align 4
  %56 = add nsw i32 %55, 1
  store i32 %56, ptr %7, align 4
  br label %9, !llvm.loop !8

57:                                               ; preds = %9
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca [2 x [2 x double]], align 16
  %2 = alloca [2 x [2 x double]], align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %1, ptr align 16 @__const.main.a, i64 32, i1 false)
  %3 = getelementptr inbounds [2 x [2 x double]], ptr %1, i64 0, i64 0
  %4 = getelementptr inbounds [2 x [2 x double]], ptr %1, i64 0, i64 0
  %5 = getelementptr inbounds [2 x [2 x double]], ptr %2, i64 0, i64 0
  call void @multiply(ptr noundef %3, ptr noundef %4, ptr noundef %5)
  %6 = getelementptr inbounds [2 x [2 x double]], ptr %2, i64 0, i64 0
  %7 = getelementptr inbounds [2 x double], ptr %6, i64 0, i64 0
  %8 = load double, ptr %7, align 16
  %9 = getelementptr inbounds [2 x [2 x double]], ptr %2, i64 0, i64 0
  %10 = getelementptr inbounds [2 x double], ptr %9, i64 0, i64 1
  %11 = load double, ptr %10, align 8
  %12 = getelementptr inbounds [2 x [2 x double]], ptr %2, i64 0, i64 1
  %13 = getelementptr inbounds [2 x double], ptr %12, i64 0, i64 0
  %14 = load double, ptr %13, align 16
  %15 = getelementptr inbounds [2 x [2 x double]], ptr %2, i64 0, i64 1
  %16 = getelementptr inbounds [2 x double], ptr %15, i64 0, i64 1
  %17 = load double, ptr %16, align 8
  %18 = call i32 (ptr, ...) @printf(ptr noundef @.str, double noundef %8, double noundef %11, double noundef %14, double noundef %17)
  ret i32 0
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #2

declare i32 @printf(ptr noundef, ...) #3

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!6 = distinct !{!6, !7}
!7 = !{!"llvm.loop.mustprogress"}
!8 = distinct !{!8, !7}
