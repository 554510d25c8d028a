; ModuleID = 'c-tests/types/complex.c'
source_filename = "c-tests/types/complex.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [16 x i8] c"%g %g %g %g %d\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca { double, double }, align 8
  %3 = alloca { double, double }, align 8
  %4 = alloca { double, double }, align 8
  %5 = alloca { float, float }, align 4
  store i32 0, ptr %1, align 4
  %6 = getelementptr inbounds { double, double }, ptr %2, i32 0, i32 0
  %7 = getelementptr inbounds { double, double }, ptr %2, i32 0, i32 1
  store double 1.000000e+00, ptr %6, align 8
  store double 2.000000e+00, ptr %7, align 8
  %8 = getelementptr inbounds { double, double }, ptr %2, i32 0, i32 0
  %9 = load double, ptr %8, align 8
  %10 = getelementptr inbounds { double, double }, ptr %2, i32 0, i32 1
  %11 = load double, ptr %10, align 8
  %12 = getelementptr inbounds { double, double }, ptr %2, i32 0, i32 0
  %13 = load double, ptr %12, align 8
  %14 = getelementptr inbounds { double, double }, ptr %2, i32 0, i32 1
  %15 = load double, ptr %14, align 8
  %16 = fmul double %9, %13
  %17 = fmul double %11, %15
  %18 = fmul double %9, %15
  %19 = fmul double %11, %13
  %20 = fsub double %16, %17
  %21 = fadd double %18, %19
  %22 = fcmp uno double %20, %20
  br i1 %22, label %23, label %29, !prof !6

23:                                               ; preds = %0
  %24 = fcmp uno double %21, %21
  br i1 %24, label %25, label %29, !prof !6

25:                                               ; preds = %23
  %26 = call { double, double } @__muldc3(double noundef %9, double noundef %11, double noundef %13, double noundef %15) #2
  %27 = extractvalue { double, double } %26, 0
  %28 = extractvalue { double, double } %26, 1
  br label %29

29:                                               ; preds = %25, %23, %0
  %30 = phi double [ %20, %0 ], [ %20, %23 ], [ %27, %25 ]
  %31 = phi double [ %21, %0 ], [ %21, %23 ], [ %28, %25 ]
  %32 = getelementptr inbounds { double, double }, ptr %3, i32 0, i32 0
  %33 = getelementptr inbounds { double, double }, ptr %3, i32 0, i32 1
  store double %30, ptr %32, align 8
  store double %31, ptr %33, align 8
  %34 = getelementptr inbounds { double, double }, ptr %3, i32 0, i32 0
  %35 = load double, ptr %34, align 8
  %36 = getelementptr inbounds { double, double }, ptr %3, i32 0, i32 1
  %37 = load double, ptr %36, align 8
  %38 = getelementptr inbounds { double, double }, ptr %2, i32 0, i32 0
  %39 = load double, ptr %38, align 8
  %40 = getelementptr inbounds { double, double }, ptr %2, i32 0, i32 1
  %41 = load double, ptr %40, align 8
  %42 = call { double, double } @__divdc3(double noundef %35, double noundef %37, double noundef %39, double noundef %41) #2
  %43 = extractvalue { double, double } %42, 0
  %44 = extractvalue { double, double } %42, 1
  %45 = getelementptr inbounds { double, double }, ptr %4, i32 0, i32 0
  %46 = getelementptr inbounds { double, double }, ptr %4, i32 0, i32 1
  store double %43, ptr %45, align 8
  store double %44, ptr %46, align 8
  %47 = getelementptr inbounds { double, double }, ptr %3, i32 0, i32 0
  %48 = load double, ptr %47, align 8
  %49 = getelementptr inbounds { double, double }, ptr %3, i32 0, i32 1
  %50 = load double, ptr %49, align 8
  %51 = fsub double %48, 1.000000e+00
  %52 = fptrunc double %51 to float
  %53 = fptrunc double %50 to float
  %54 = getelementptr inbounds { float, float }, ptr %5, i32 0, i32 0
  %55 = getelementptr inbounds { float, float }, ptr %5, i32 0, i32 1
  store float %52, ptr %54, align 4
  store float %53, ptr %55, align 4
  %56 = getelementptr inbounds { double, double }, ptr %3, i32 0, i32 0
  %57 = load double, ptr %56, align 8
  %58 = getelementptr inbounds { double, double }, ptr %3, i32 0, i32 1
  %59 = load double, ptr %58, align 8
  %60 = getelementptr inbounds { double, double }, ptr %3, i32 0, i32 0
  %61 = load double, ptr %60, align 8
  %62 = getelementptr inbounds { double, double }, ptr %3, i32 0, i32 1
  %63 = load double, ptr %62, align 8
  %64 = getelementptr inbounds { double, double }, ptr %4, i32 0, i32 0
  %65 = load double, ptr %64, align 8
  %66 = getelementptr inbounds { double, double }, ptr %4, i32 0, i32 1
  %67 = load double, ptr %66, align 8
  %68 = getelementptr inbounds { float, float }, ptr %5, i32 0, i32 0
  %69 = load float, ptr %68, align 4
  %70 = getelementptr inbounds { float, float }, ptr %5, i32 0, i32 1
  %71 = load float, ptr %70, align 4
  %72 = fpext float %71 to double
  %73 = getelementptr inbounds { double, double }, ptr %2, i32 0, i32 0
  %74 = load double, ptr %73, align 8
  %75 = getelementptr inbounds { double, double }, ptr %2, i32 0, i32 1
  %76 = load double, ptr %75, align 8
  %77 = getelementptr inbounds { double, double }, ptr %4, i32 0, i32 0
  %78 = load double, ptr %77, align 8
  %79 = getelementptr inbounds { double, double }, ptr %4, i32 0, i32 1
  %80 = load double, ptr %79, align 8
  %81 = fcmp oeq double %74, %78
  %82 = fcmp oeq double %76, %80
  %83 = and i1 %81, %82
  %84 = zext i1 %83 to i32
  %85 = call i32 (ptr, ...) @printf(ptr noundef @.str, double noundef %57, double noundef %63, double noundef %65, double noundef %72, i32 noundef %84)
  %86 = load i32, ptr %1, align 4
  ret i32 %86
}

declare { double, double } @__muldc3(double, double, double, double)

declare { double, double } @__divdc3(double, double, double, double)

declare i32 @printf(ptr noundef, ...) #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!6 = !{!"branch_weights", i32 1, i32 1048575}
