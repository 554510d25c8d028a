; ModuleID = 'c-tests/builtins/float-classification.c'
source_filename = "c-tests/builtins/float-classification.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [25 x i8] c"%d %d %d %d %d %d %d %d\0A\00", align 1
@.str.1 = private unnamed_addr constant [19 x i8] c"%d %d %d %d %d %d\0A\00", align 1
@.str.2 = private unnamed_addr constant [16 x i8] c"%d %d %d %d %d\0A\00", align 1
@folded = dso_local global [6 x i32] [i32 1, i32 -1, i32 1, i32 0, i32 2, i32 3], align 16

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @show(double noundef %0, float noundef %1, x86_fp80 noundef %2) #0 {
  %4 = alloca double, align 8
  %5 = alloca float, align 4
  %6 = alloca x86_fp80, align 16
  store double %0, ptr %4, align 8
  store float %1, ptr %5, align 4
  store x86_fp80 %2, ptr %6, align 16
  %7 = load double, ptr %4, align 8
  %8 = call i1 @llvm.is.fpclass.f64(double %7, i32 3)
  %9 = zext i1 %8 to i32
  %10 = load double, ptr %4, align 8
  %11 = call double @llvm.fabs.f64(double %10) #3
  %12 = fcmp oeq double %11, 0x7FF0000000000000
  %13 = bitcast double %10 to i64
  %14 = icmp slt i64 %13, 0
  %15 = select i1 %14, i32 -1, i32 1
  %16 = select i1 %12, i32 %15, i32 0
  %17 = load float, ptr %5, align 4
  %18 = call i1 @llvm.is.fpclass.f32(float %17, i32 504)
  %19 = zext i1 %18 to i32
  %20 = load x86_fp80, ptr %6, align 16
  %21 = call i1 @llvm.is.fpclass.f80(x86_fp80 %20, i32 264)
  %22 = zext i1 %21 to i32
  %23 = load x86_fp80, ptr %6, align 16
  %24 = bitcast x86_fp80 %23 to i80
  %25 = icmp slt i80 %24, 0
  %26 = xor i1 %25, true
  %27 = xor i1 %26, true
  %28 = zext i1 %27 to i32
  %29 = load double, ptr %4, align 8
  %30 = fcmp oeq double %29, 0.000000e+00
  br i1 %30, label %31, label %35

31:                                               ; preds = %40, %37, %35, %3
  %32 = phi i32 [ 2, %3 ], [ 0, %35 ], [ 1, %37 ], [ %42, %40 ]
  %33 = load float, ptr %5, align 4
  %34 = fcmp oeq float %33, 0.000000e+00
  br i1 %34, label %43, label %47

35:                                               ; preds = %3
  %36 = fcmp uno double %29, %29
  br i1 %36, label %31, label %37

37:                                               ; preds = %35
  %38 = call double @llvm.fabs.f64(double %29) #3
  %39 = fcmp oeq double %38, 0x7FF0000000000000
  br i1 %39, label %31, label %40

40:                                               ; preds = %37
  %41 = fcmp uge double %38, 0x10000000000000
  %42 = select i1 %41, i32 4, i32 3
  br label %31

43:                                               ; preds = %52, %49, %47, %31
  %44 = phi i32 [ 2, %31 ], [ 0, %47 ], [ 1, %49 ], [ %54, %52 ]
  %45 = load x86_fp80, ptr %6, align 16
  %46 = fcmp oeq x86_fp80 %45, 0xK00000000000000000000
  br i1 %46, label %55, label %102

47:                                               ; preds = %31
  %48 = fcmp uno float %33, %33
  br i1 %48, label %43, label %49

49:                                               ; preds = %47
  %50 = call float @llvm.fabs.f32(float %33) #3
  %51 = fcmp oeq float %50, 0x7FF0000000000000
  br i1 %51, label %43, label %52

52:                                               ; preds = %49
  %53 = fcmp uge float %50, 0x3810000000000000
  %54 = select i1 %53, i32 4, i32 3
  br label %43

55:                                               ; preds = %107, %104, %102, %43
  %56 = phi i32 [ 2, %43 ], [ 0, %102 ], [ 1, %104 ], [ %109, %107 ]
  %57 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %9, i32 noundef %16, i32 noundef %19, i32 noundef %22, i32 noundef %28, i32 noundef %32, i32 noundef %44, i32 noundef %56)
  %58 = load double, ptr %4, align 8
  %59 = load float, ptr %5, align 4
  %60 = fpext float %59 to double
  %61 = fcmp ogt double %58, %60
  %62 = zext i1 %61 to i32
  %63 = load double, ptr %4, align 8
  %64 = fcmp oge double %63, 1.000000e+00
  %65 = zext i1 %64 to i32
  %66 = load float, ptr %5, align 4
  %67 = fpext float %66 to x86_fp80
  %68 = load x86_fp80, ptr %6, align 16
  %69 = fcmp olt x86_fp80 %67, %68
  %70 = zext i1 %69 to i32
  %71 = load double, ptr %4, align 8
  %72 = load double, ptr %4, align 8
  %73 = fcmp ole double %71, %72
  %74 = zext i1 %73 to i32
  %75 = load double, ptr %4, align 8
  %76 = load float, ptr %5, align 4
  %77 = fpext float %76 to double
  %78 = fcmp one double %75, %77
  %79 = zext i1 %78 to i32
  %80 = load double, ptr %4, align 8
  %81 = load float, ptr %5, align 4
  %82 = fpext float %81 to double
  %83 = fcmp uno double %80, %82
  %84 = zext i1 %83 to i32
  %85 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %62, i32 noundef %65, i32 noundef %70, i32 noundef %74, i32 noundef %79, i32 noundef %84)
  %86 = load double, ptr %4, align 8
  %87 = call i1 @llvm.is.fpclass.f64(double %86, i32 516)
  %88 = zext i1 %87 to i32
  %89 = load double, ptr %4, align 8
  %90 = call i1 @llvm.is.fpclass.f64(double %89, i32 96)
  %91 = zext i1 %90 to i32
  %92 = load double, ptr %4, align 8
  %93 = call i1 @llvm.is.fpclass.f64(double %92, i32 144)
  %94 = zext i1 %93 to i32
  %95 = load double, ptr %4, align 8
  %96 = call i1 @llvm.is.fpclass.f64(double %95, i32 1)
  %97 = zext i1 %96 to i32
  %98 = load float, ptr %5, align 4
  %99 = call i1 @llvm.is.fpclass.f32(float %98, i32 264)
  %100 = zext i1 %99 to i32
  %101 = call i32 (ptr, ...) @printf(ptr noundef @.str.2, i32 noundef %88, i32 noundef %91, i32 noundef %94, i32 noundef %97, i32 noundef %100)
  ret void

102:                                              ; preds = %43
  %103 = fcmp uno x86_fp80 %45, %45
  br i1 %103, label %55, label %104

104:                                              ; preds = %102
  %105 = call x86_fp80 @llvm.fabs.f80(x86_fp80 %45) #3
  %106 = fcmp oeq x86_fp80 %105, 0xK7FFF8000000000000000
  br i1 %106, label %55, label %107

107:                                              ; preds = %104
  %108 = fcmp uge x86_fp80 %105, 0xK00018000000000000000
  %109 = select i1 %108, i32 4, i32 3
  br label %55
}

declare i32 @printf(ptr noundef, ...) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i1 @llvm.is.fpclass.f32(float, i32 immarg) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i1 @llvm.is.fpclass.f80(x86_fp80, i32 immarg) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare x86_fp80 @llvm.fabs.f80(x86_fp80) #2

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  call void @show(double noundef 0x7FF8000000000000, float noundef 1.000000e+00, x86_fp80 noundef 0xKC0008000000000000000)
  call void @show(double noundef 0xFFF0000000000000, float noundef 0.000000e+00, x86_fp80 noundef 0xK00000000000663278E62)
  call void @show(double noundef 1.000000e-310, float noundef -1.000000e+00, x86_fp80 noundef 0xK00000000000000000000)
  ret i32 0
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { memory(none) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
