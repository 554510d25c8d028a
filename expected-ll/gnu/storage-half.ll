; ModuleID = 'c-tests/gnu/storage-half.c'
source_filename = "c-tests/gnu/storage-half.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.pair = type { half, half }

@half = dso_local global half 0xH3E00, align 2
@halves = dso_local global [2 x half] [half 0xH7BFF, half 0xH0002], align 2
@.str = private unnamed_addr constant [3 x i8] c"%f\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local double @use(i32 noundef %0, double noundef %1, half noundef %2, ptr noundef byval(%struct.pair) align 8 %3) #0 {
  %5 = alloca i32, align 4
  %6 = alloca double, align 8
  %7 = alloca half, align 2
  %8 = alloca half, align 2
  %9 = alloca i8, align 1
  store i32 %0, ptr %5, align 4
  store double %1, ptr %6, align 8
  store half %2, ptr %7, align 2
  %10 = load i32, ptr %5, align 4
  %11 = sitofp i32 %10 to float
  %12 = fptrunc float %11 to half
  store half %12, ptr %8, align 2
  %13 = load double, ptr %6, align 8
  %14 = fptrunc double %13 to half
  store half %14, ptr %8, align 2
  %15 = load half, ptr %7, align 2
  store half %15, ptr %8, align 2
  %16 = load half, ptr %8, align 2
  store half %16, ptr %7, align 2
  %17 = load half, ptr %8, align 2
  %18 = fpext half %17 to float
  %19 = fadd float %18, 2.000000e+00
  %20 = fptrunc float %19 to half
  store half %20, ptr %8, align 2
  %21 = load half, ptr @half, align 2
  %22 = fpext half %21 to float
  %23 = load half, ptr %8, align 2
  %24 = fpext half %23 to float
  %25 = fmul float %24, %22
  %26 = fptrunc float %25 to half
  store half %26, ptr %8, align 2
  %27 = load half, ptr %8, align 2
  %28 = fpext half %27 to float
  %29 = fadd float %28, 1.000000e+00
  %30 = fptrunc float %29 to half
  store half %30, ptr %8, align 2
  %31 = load half, ptr %8, align 2
  %32 = fpext half %31 to float
  %33 = fadd float %32, -1.000000e+00
  %34 = fptrunc float %33 to half
  store half %34, ptr %8, align 2
  %35 = fpext half %34 to float
  %36 = fptosi float %35 to i32
  store i32 %36, ptr %5, align 4
  %37 = load half, ptr %8, align 2
  %38 = fcmp une half %37, 0xH0000
  %39 = zext i1 %38 to i8
  store i8 %39, ptr %9, align 1
  %40 = load half, ptr %8, align 2
  %41 = fpext half %40 to float
  %42 = fcmp une float %41, 0.000000e+00
  br i1 %42, label %43, label %49

43:                                               ; preds = %4
  %44 = load half, ptr %8, align 2
  %45 = fpext half %44 to float
  %46 = load half, ptr @half, align 2
  %47 = fpext half %46 to float
  %48 = fcmp olt float %45, %47
  br i1 %48, label %49, label %53

49:                                               ; preds = %43, %4
  %50 = load half, ptr %8, align 2
  %51 = fpext half %50 to double
  %52 = call i32 (ptr, ...) @print(ptr noundef @.str, double noundef %51)
  br label %53

53:                                               ; preds = %49, %43
  %54 = load i32, ptr %5, align 4
  %55 = icmp ne i32 %54, 0
  br i1 %55, label %56, label %59

56:                                               ; preds = %53
  %57 = load half, ptr %8, align 2
  %58 = fpext half %57 to float
  br label %63

59:                                               ; preds = %53
  %60 = getelementptr inbounds %struct.pair, ptr %3, i32 0, i32 1
  %61 = load half, ptr %60, align 2
  %62 = fpext half %61 to float
  br label %63

63:                                               ; preds = %59, %56
  %64 = phi float [ %58, %56 ], [ %62, %59 ]
  %65 = fpext float %64 to double
  ret double %65
}

declare i32 @print(ptr noundef, ...) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @give(ptr dead_on_unwind noalias writable sret(%struct.pair) align 2 %0) #0 {
  %2 = getelementptr inbounds %struct.pair, ptr %0, i32 0, i32 0
  %3 = load half, ptr @half, align 2
  store half %3, ptr %2, align 2
  %4 = getelementptr inbounds %struct.pair, ptr %0, i32 0, i32 1
  store half 0xH4000, ptr %4, align 2
  ret void
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
