; ModuleID = 'c-tests/semantics/arithmetic-types.c'
source_filename = "c-tests/semantics/arithmetic-types.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.anon = type { i64, i64, i64 }

@small = dso_local global i32 0, align 4
@negative = dso_local global i32 0, align 4
@large = dso_local global i64 0, align 8
@tiny = dso_local global i8 0, align 1
@top = dso_local global i32 0, align 4
@bits = dso_local global %struct.anon zeroinitializer, align 8
@word = dso_local global i32 0, align 4
@signed_long = dso_local global i64 0, align 8
@widest = dso_local global i64 0, align 8
@seven = dso_local global i8 0, align 1
@character = dso_local global i8 0, align 1
@word_sized = dso_local global i32 0, align 4
@long_sized = dso_local global i64 0, align 8
@complex_float = dso_local global { float, float } zeroinitializer, align 4
@real = dso_local global double 0.000000e+00, align 8
@complex_int = dso_local global { i32, i32 } zeroinitializer, align 4
@complex_char = dso_local global { i8, i8 } zeroinitializer, align 1
@.str = private unnamed_addr constant [5 x i8] c"none\00", align 1
@literals = dso_local global [8 x i64] [i64 8, i64 4, i64 1, i64 0, i64 4, i64 2, i64 12, i64 1], align 16

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @enumerations() #0 {
  %1 = load i32, ptr @small, align 4
  %2 = load i32, ptr @negative, align 4
  %3 = add i32 %1, %2
  %4 = zext i32 %3 to i64
  %5 = load i64, ptr @large, align 8
  %6 = add i64 %4, %5
  %7 = load i8, ptr @tiny, align 1
  %8 = zext i8 %7 to i64
  %9 = add i64 %6, %8
  %10 = load i32, ptr @top, align 4
  %11 = zext i32 %10 to i64
  %12 = add i64 %9, %11
  %13 = add i64 %12, 4
  %14 = add i64 %13, 4
  %15 = add i64 %14, 8
  %16 = add i64 %15, 0
  ret i64 %16
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @bit_fields() #0 {
  %1 = load i64, ptr @bits, align 8
  %2 = and i64 %1, 31
  %3 = trunc i64 %2 to i32
  %4 = sub nsw i32 0, %3
  %5 = sdiv i32 %4, 2
  %6 = load i64, ptr @bits, align 8
  %7 = lshr i64 %6, 32
  %8 = trunc i64 %7 to i32
  %9 = udiv i32 %8, 2
  %10 = add i32 %5, %9
  %11 = zext i32 %10 to i64
  %12 = load i64, ptr getelementptr inbounds (%struct.anon, ptr @bits, i32 0, i32 1), align 8
  %13 = and i64 %12, 8589934591
  %14 = udiv i64 %13, 2
  %15 = add i64 %11, %14
  %16 = load i64, ptr getelementptr inbounds (%struct.anon, ptr @bits, i32 0, i32 1), align 8
  %17 = lshr i64 %16, 33
  %18 = trunc i64 %17 to i32
  %19 = sdiv i32 %18, 2
  %20 = sext i32 %19 to i64
  %21 = add i64 %15, %20
  %22 = load i64, ptr getelementptr inbounds (%struct.anon, ptr @bits, i32 0, i32 2), align 8
  %23 = shl i64 %22, 32
  %24 = ashr i64 %23, 32
  %25 = trunc i64 %24 to i32
  %26 = sdiv i32 %25, 2
  %27 = sext i32 %26 to i64
  %28 = add i64 %21, %27
  %29 = load i64, ptr getelementptr inbounds (%struct.anon, ptr @bits, i32 0, i32 2), align 8
  %30 = lshr i64 %29, 32
  %31 = and i64 %30, 1
  %32 = trunc i64 %31 to i1
  %33 = zext i1 %32 to i64
  %34 = add i64 %28, %33
  %35 = load i64, ptr getelementptr inbounds (%struct.anon, ptr @bits, i32 0, i32 2), align 8
  %36 = lshr i64 %35, 33
  %37 = and i64 %36, 3
  %38 = trunc i64 %37 to i32
  %39 = sdiv i32 %38, 2
  %40 = sext i32 %39 to i64
  %41 = add i64 %34, %40
  ret i64 %41
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @bit_field_values() #0 {
  %1 = load i64, ptr @bits, align 8
  %2 = and i64 %1, -32
  %3 = or i64 %2, 1
  store i64 %3, ptr @bits, align 8
  %4 = load i64, ptr @bits, align 8
  %5 = and i64 %4, 31
  %6 = trunc i64 %5 to i32
  %7 = sdiv i32 %6, 2
  %8 = add nsw i32 0, %7
  %9 = load i64, ptr @bits, align 8
  %10 = and i64 %9, 31
  %11 = trunc i64 %10 to i32
  %12 = add i32 %11, 1
  %13 = zext i32 %12 to i64
  %14 = load i64, ptr @bits, align 8
  %15 = and i64 %13, 31
  %16 = and i64 %14, -32
  %17 = or i64 %16, %15
  store i64 %17, ptr @bits, align 8
  %18 = trunc i64 %15 to i32
  %19 = sdiv i32 %18, 2
  %20 = add nsw i32 %8, %19
  %21 = load i64, ptr @bits, align 8
  %22 = and i64 %21, 31
  %23 = trunc i64 %22 to i32
  %24 = add i32 %23, 1
  %25 = zext i32 %24 to i64
  %26 = load i64, ptr @bits, align 8
  %27 = and i64 %25, 31
  %28 = and i64 %26, -32
  %29 = or i64 %28, %27
  store i64 %29, ptr @bits, align 8
  %30 = trunc i64 %27 to i32
  %31 = udiv i32 %23, 2
  %32 = add i32 %20, %31
  %33 = load i32, ptr @word, align 4
  %34 = load i64, ptr @bits, align 8
  %35 = and i64 %34, 31
  %36 = trunc i64 %35 to i32
  %37 = udiv i32 %36, %33
  %38 = zext i32 %37 to i64
  %39 = load i64, ptr @bits, align 8
  %40 = and i64 %38, 31
  %41 = and i64 %39, -32
  %42 = or i64 %41, %40
  store i64 %42, ptr @bits, align 8
  %43 = trunc i64 %40 to i32
  %44 = add i32 %32, %43
  %45 = zext i32 %44 to i64
  ret i64 %45
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @ranks() #0 {
  %1 = load i64, ptr @signed_long, align 8
  %2 = load i32, ptr @word, align 4
  %3 = zext i32 %2 to i64
  %4 = sdiv i64 %1, %3
  %5 = load i64, ptr @signed_long, align 8
  %6 = load i64, ptr @widest, align 8
  %7 = udiv i64 %5, %6
  %8 = add i64 %4, %7
  %9 = load i8, ptr @seven, align 1
  %10 = trunc i8 %9 to i7
  %11 = sext i7 %10 to i32
  %12 = load i8, ptr @character, align 1
  %13 = sext i8 %12 to i32
  %14 = sdiv i32 %11, %13
  %15 = sext i32 %14 to i64
  %16 = add i64 %8, %15
  %17 = load i8, ptr @seven, align 1
  %18 = trunc i8 %17 to i7
  %19 = load i8, ptr @seven, align 1
  %20 = trunc i8 %19 to i7
  %21 = sdiv i7 %18, %20
  %22 = sext i7 %21 to i64
  %23 = add i64 %16, %22
  %24 = load i32, ptr @word_sized, align 4
  %25 = udiv i32 %24, 2
  %26 = zext i32 %25 to i64
  %27 = add i64 %23, %26
  %28 = load i64, ptr @long_sized, align 8
  %29 = load i32, ptr @word, align 4
  %30 = zext i32 %29 to i64
  %31 = sdiv i64 %28, %30
  %32 = add i64 %27, %31
  %33 = load i8, ptr @seven, align 1
  %34 = trunc i8 %33 to i7
  %35 = sub nsw i7 0, %34
  %36 = sext i7 %35 to i64
  %37 = add i64 %32, %36
  ret i64 %37
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @complexes() #1 {
  %1 = alloca { float, float }, align 4
  %2 = alloca { float, float }, align 4
  %3 = load float, ptr @complex_float, align 4
  %4 = load float, ptr getelementptr inbounds ({ float, float }, ptr @complex_float, i32 0, i32 1), align 4
  %5 = fmul float %3, 2.000000e+00
  %6 = fmul float %4, 2.000000e+00
  %7 = fpext float %5 to double
  %8 = fpext float %6 to double
  %9 = load double, ptr @real, align 8
  %10 = fadd double %7, %9
  %11 = fptrunc double %10 to float
  %12 = fptrunc double %8 to float
  store float %11, ptr @complex_float, align 4
  store float %12, ptr getelementptr inbounds ({ float, float }, ptr @complex_float, i32 0, i32 1), align 4
  %13 = load float, ptr @complex_float, align 4
  %14 = load float, ptr getelementptr inbounds ({ float, float }, ptr @complex_float, i32 0, i32 1), align 4
  %15 = call <2 x float> @__divsc3(float noundef 3.000000e+00, float noundef 0.000000e+00, float noundef %13, float noundef %14) #2
  store <2 x float> %15, ptr %1, align 4
  %16 = getelementptr inbounds { float, float }, ptr %1, i32 0, i32 0
  %17 = load float, ptr %16, align 4
  %18 = getelementptr inbounds { float, float }, ptr %1, i32 0, i32 1
  %19 = load float, ptr %18, align 4
  store float %17, ptr @complex_float, align 4
  store float %19, ptr getelementptr inbounds ({ float, float }, ptr @complex_float, i32 0, i32 1), align 4
  %20 = load i32, ptr @complex_int, align 4
  %21 = load i32, ptr getelementptr inbounds ({ i32, i32 }, ptr @complex_int, i32 0, i32 1), align 4
  %22 = sitofp i32 %20 to double
  %23 = sitofp i32 %21 to double
  %24 = load double, ptr @real, align 8
  %25 = fadd double %22, %24
  %26 = fadd double %23, 0.000000e+00
  %27 = fptrunc double %25 to float
  %28 = fptrunc double %26 to float
  store float %27, ptr @complex_float, align 4
  store float %28, ptr getelementptr inbounds ({ float, float }, ptr @complex_float, i32 0, i32 1), align 4
  %29 = load i32, ptr @complex_int, align 4
  %30 = load i32, ptr getelementptr inbounds ({ i32, i32 }, ptr @complex_int, i32 0, i32 1), align 4
  %31 = load i8, ptr @character, align 1
  %32 = sext i8 %31 to i32
  %33 = mul i32 %29, %32
  %34 = mul i32 %30, 0
  %35 = sub i32 %33, %34
  %36 = mul i32 %30, %32
  %37 = mul i32 %29, 0
  %38 = add i32 %36, %37
  %39 = load i8, ptr @complex_char, align 1
  %40 = load i8, ptr getelementptr inbounds ({ i8, i8 }, ptr @complex_char, i32 0, i32 1), align 1
  %41 = sext i8 %39 to i32
  %42 = sext i8 %40 to i32
  %43 = add i32 %35, %41
  %44 = add i32 %38, %42
  store i32 %43, ptr @complex_int, align 4
  store i32 %44, ptr getelementptr inbounds ({ i32, i32 }, ptr @complex_int, i32 0, i32 1), align 4
  %45 = load i8, ptr @complex_char, align 1
  %46 = load i8, ptr getelementptr inbounds ({ i8, i8 }, ptr @complex_char, i32 0, i32 1), align 1
  %47 = load i8, ptr @complex_char, align 1
  %48 = load i8, ptr getelementptr inbounds ({ i8, i8 }, ptr @complex_char, i32 0, i32 1), align 1
  %49 = add i8 %45, %47
  %50 = add i8 %46, %48
  store i8 %49, ptr @complex_char, align 1
  store i8 %50, ptr getelementptr inbounds ({ i8, i8 }, ptr @complex_char, i32 0, i32 1), align 1
  %51 = load float, ptr @complex_float, align 4
  %52 = load float, ptr getelementptr inbounds ({ float, float }, ptr @complex_float, i32 0, i32 1), align 4
  %53 = fmul float %51, 2.000000e+00
  %54 = fmul float %52, 2.000000e+00
  store float %53, ptr @complex_float, align 4
  store float %54, ptr getelementptr inbounds ({ float, float }, ptr @complex_float, i32 0, i32 1), align 4
  %55 = load float, ptr @complex_float, align 4
  %56 = load float, ptr getelementptr inbounds ({ float, float }, ptr @complex_float, i32 0, i32 1), align 4
  %57 = fpext float %55 to double
  %58 = fpext float %56 to double
  %59 = load double, ptr @real, align 8
  %60 = fadd double %59, %57
  store double %60, ptr @real, align 8
  %61 = load float, ptr @complex_float, align 4
  %62 = load float, ptr getelementptr inbounds ({ float, float }, ptr @complex_float, i32 0, i32 1), align 4
  %63 = fcmp oeq float %61, 1.000000e+00
  %64 = fcmp oeq float %62, 0.000000e+00
  %65 = and i1 %63, %64
  br i1 %65, label %72, label %66

66:                                               ; preds = %0
  %67 = load i32, ptr @complex_int, align 4
  %68 = load i32, ptr getelementptr inbounds ({ i32, i32 }, ptr @complex_int, i32 0, i32 1), align 4
  %69 = icmp ne i32 %67, 2
  %70 = icmp ne i32 %68, 0
  %71 = or i1 %69, %70
  br label %72

72:                                               ; preds = %66, %0
  %73 = phi i1 [ true, %0 ], [ %71, %66 ]
  %74 = zext i1 %73 to i32
  store i32 %74, ptr @word, align 4
  %75 = load i32, ptr @word, align 4
  %76 = icmp ne i32 %75, 0
  br i1 %76, label %77, label %80

77:                                               ; preds = %72
  %78 = load float, ptr @complex_float, align 4
  %79 = load float, ptr getelementptr inbounds ({ float, float }, ptr @complex_float, i32 0, i32 1), align 4
  br label %81

80:                                               ; preds = %72
  br label %81

81:                                               ; preds = %80, %77
  %82 = phi float [ %78, %77 ], [ 1.000000e+00, %80 ]
  %83 = phi float [ %79, %77 ], [ 0.000000e+00, %80 ]
  store float %82, ptr @complex_float, align 4
  store float %83, ptr getelementptr inbounds ({ float, float }, ptr @complex_float, i32 0, i32 1), align 4
  %84 = load i32, ptr @complex_int, align 4
  %85 = load i32, ptr getelementptr inbounds ({ i32, i32 }, ptr @complex_int, i32 0, i32 1), align 4
  %86 = sitofp i32 %84 to float
  %87 = sitofp i32 %85 to float
  %88 = load float, ptr @complex_float, align 4
  %89 = load float, ptr getelementptr inbounds ({ float, float }, ptr @complex_float, i32 0, i32 1), align 4
  %90 = fmul float %86, %88
  %91 = fmul float %87, %89
  %92 = fmul float %86, %89
  %93 = fmul float %87, %88
  %94 = fsub float %90, %91
  %95 = fadd float %92, %93
  %96 = fcmp uno float %94, %94
  br i1 %96, label %97, label %105, !prof !6

97:                                               ; preds = %81
  %98 = fcmp uno float %95, %95
  br i1 %98, label %99, label %105, !prof !6

99:                                               ; preds = %97
  %100 = call <2 x float> @__mulsc3(float noundef %86, float noundef %87, float noundef %88, float noundef %89) #2
  store <2 x float> %100, ptr %2, align 4
  %101 = getelementptr inbounds { float, float }, ptr %2, i32 0, i32 0
  %102 = load float, ptr %101, align 4
  %103 = getelementptr inbounds { float, float }, ptr %2, i32 0, i32 1
  %104 = load float, ptr %103, align 4
  br label %105

105:                                              ; preds = %99, %97, %81
  %106 = phi float [ %94, %81 ], [ %94, %97 ], [ %102, %99 ]
  %107 = phi float [ %95, %81 ], [ %95, %97 ], [ %104, %99 ]
  store float %106, ptr @complex_float, align 4
  store float %107, ptr getelementptr inbounds ({ float, float }, ptr @complex_float, i32 0, i32 1), align 4
  ret void
}

declare <2 x float> @__divsc3(float, float, float, float)

declare <2 x float> @__mulsc3(float, float, float, float)

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @omitted_middle(ptr noundef %0, i16 noundef signext %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i16, align 2
  store ptr %0, ptr %3, align 8
  store i16 %1, ptr %4, align 2
  %5 = load ptr, ptr %3, align 8
  %6 = icmp ne ptr %5, null
  br i1 %6, label %7, label %8

7:                                                ; preds = %2
  br label %9

8:                                                ; preds = %2
  br label %9

9:                                                ; preds = %8, %7
  %10 = phi ptr [ %5, %7 ], [ @.str, %8 ]
  %11 = getelementptr inbounds i8, ptr %10, i64 0
  %12 = load i8, ptr %11, align 1
  %13 = sext i8 %12 to i64
  %14 = load i8, ptr @character, align 1
  %15 = sext i8 %14 to i32
  %16 = icmp ne i32 %15, 0
  br i1 %16, label %17, label %19

17:                                               ; preds = %9
  %18 = sext i32 %15 to i64
  br label %21

19:                                               ; preds = %9
  %20 = load i64, ptr @signed_long, align 8
  br label %21

21:                                               ; preds = %19, %17
  %22 = phi i64 [ %18, %17 ], [ %20, %19 ]
  %23 = add nsw i64 %13, %22
  %24 = load i16, ptr %4, align 2
  %25 = add i16 %24, 1
  store i16 %25, ptr %4, align 2
  %26 = sext i16 %24 to i32
  %27 = icmp ne i32 %26, 0
  br i1 %27, label %28, label %29

28:                                               ; preds = %21
  br label %30

29:                                               ; preds = %21
  br label %30

30:                                               ; preds = %29, %28
  %31 = phi i32 [ %26, %28 ], [ 2, %29 ]
  %32 = sext i32 %31 to i64
  %33 = add nsw i64 %23, %32
  %34 = sitofp i64 %33 to double
  %35 = load double, ptr @real, align 8
  %36 = fcmp une double %35, 0.000000e+00
  br i1 %36, label %37, label %38

37:                                               ; preds = %30
  br label %39

38:                                               ; preds = %30
  br label %39

39:                                               ; preds = %38, %37
  %40 = phi double [ %35, %37 ], [ 1.000000e+00, %38 ]
  %41 = fadd double %34, %40
  %42 = fptosi double %41 to i64
  ret i64 %42
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="64" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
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
