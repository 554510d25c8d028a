; ModuleID = 'c-tests/preprocessor/fenv-access.c'
source_filename = "c-tests/preprocessor/fenv-access.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [13 x i8] c"%d %d %g %g\0A\00", align 1

; Function Attrs: noinline nounwind optnone strictfp uwtable
define dso_local i32 @main() #0 {
  %1 = alloca double, align 8
  %2 = alloca double, align 8
  %3 = call i32 @fesetround(i32 noundef 2048) #6
  %4 = call double @llvm.experimental.constrained.sitofp.f64.i32(i32 3, metadata !"round.dynamic", metadata !"fpexcept.strict") #7
  %5 = call double @llvm.experimental.constrained.fdiv.f64(double 1.000000e+00, double %4, metadata !"round.dynamic", metadata !"fpexcept.strict") #7
  store double %5, ptr %1, align 8
  %6 = call i32 @fesetround(i32 noundef 1024) #6
  %7 = call double @llvm.experimental.constrained.sitofp.f64.i32(i32 3, metadata !"round.dynamic", metadata !"fpexcept.strict") #7
  %8 = call double @llvm.experimental.constrained.fdiv.f64(double 1.000000e+00, double %7, metadata !"round.dynamic", metadata !"fpexcept.strict") #7
  store double %8, ptr %2, align 8
  %9 = call i32 @fesetround(i32 noundef 0) #6
  %10 = load double, ptr %1, align 8
  %11 = load double, ptr %2, align 8
  %12 = call i1 @llvm.experimental.constrained.fcmps.f64(double %10, double %11, metadata !"ogt", metadata !"fpexcept.strict") #7
  %13 = zext i1 %12 to i32
  %14 = call i32 @raises() #7
  %15 = call double @llvm.experimental.constrained.sitofp.f64.i32(i32 1, metadata !"round.dynamic", metadata !"fpexcept.strict") #7
  %16 = call double @partly(double noundef %15) #7
  %17 = call double @llvm.experimental.constrained.sitofp.f64.i32(i32 1, metadata !"round.dynamic", metadata !"fpexcept.strict") #7
  %18 = call double @untouched(double noundef %17) #7
  %19 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %13, i32 noundef %14, double noundef %16, double noundef %18) #7
  ret i32 0
}

; Function Attrs: nounwind
declare i32 @fesetround(i32 noundef) #1

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.sitofp.f64.i32(i32, metadata, metadata) #2

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.fdiv.f64(double, double, metadata, metadata) #2

declare i32 @printf(ptr noundef, ...) #3

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare i1 @llvm.experimental.constrained.fcmps.f64(double, double, metadata, metadata) #2

; Function Attrs: noinline nounwind optnone strictfp uwtable
define internal i32 @raises() #0 {
  %1 = alloca double, align 8
  %2 = call i32 @feclearexcept(i32 noundef 61) #6
  %3 = call double @llvm.experimental.constrained.sitofp.f64.i32(i32 3, metadata !"round.dynamic", metadata !"fpexcept.strict") #7
  %4 = call double @llvm.experimental.constrained.fdiv.f64(double 1.000000e+00, double %3, metadata !"round.dynamic", metadata !"fpexcept.strict") #7
  store double %4, ptr %1, align 8
  %5 = call i32 @fetestexcept(i32 noundef 32) #6
  %6 = icmp ne i32 %5, 0
  br i1 %6, label %7, label %10

7:                                                ; preds = %0
  %8 = load double, ptr %1, align 8
  %9 = call i1 @llvm.experimental.constrained.fcmp.f64(double %8, double 0.000000e+00, metadata !"une", metadata !"fpexcept.strict") #7
  br label %10

10:                                               ; preds = %7, %0
  %11 = phi i1 [ false, %0 ], [ %9, %7 ]
  %12 = zext i1 %11 to i32
  ret i32 %12
}

; Function Attrs: noinline nounwind optnone strictfp uwtable
define internal double @partly(double noundef %0) #0 {
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  store double %0, ptr %4, align 8
  %5 = load double, ptr %4, align 8
  %6 = call double @llvm.experimental.constrained.sitofp.f64.i32(i32 3, metadata !"round.tonearest", metadata !"fpexcept.ignore") #7
  %7 = call double @llvm.experimental.constrained.fdiv.f64(double %5, double %6, metadata !"round.tonearest", metadata !"fpexcept.ignore") #7
  store double %7, ptr %4, align 8
  %8 = load double, ptr %4, align 8
  %9 = call double @llvm.experimental.constrained.sitofp.f64.i32(i32 7, metadata !"round.dynamic", metadata !"fpexcept.strict") #7
  %10 = call double @llvm.experimental.constrained.fdiv.f64(double %8, double %9, metadata !"round.dynamic", metadata !"fpexcept.strict") #7
  %11 = load double, ptr %4, align 8
  %12 = load double, ptr %4, align 8
  store double %11, ptr %2, align 8
  store double %12, ptr %3, align 8
  %13 = load double, ptr %2, align 8
  %14 = load double, ptr %3, align 8
  %15 = call double @llvm.experimental.constrained.fmuladd.f64(double %13, double %14, double -1.000000e+00, metadata !"round.tonearest", metadata !"fpexcept.ignore") #7
  %16 = call double @llvm.experimental.constrained.fadd.f64(double %10, double %15, metadata !"round.dynamic", metadata !"fpexcept.strict") #7
  store double %16, ptr %4, align 8
  %17 = load double, ptr %4, align 8
  %18 = call double @llvm.experimental.constrained.sitofp.f64.i32(i32 11, metadata !"round.tonearest", metadata !"fpexcept.ignore") #7
  %19 = call double @llvm.experimental.constrained.fdiv.f64(double %17, double %18, metadata !"round.tonearest", metadata !"fpexcept.ignore") #7
  ret double %19
}

; Function Attrs: noinline nounwind optnone uwtable
define internal double @untouched(double noundef %0) #4 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = fdiv double %3, 3.000000e+00
  ret double %4
}

; Function Attrs: nounwind
declare i32 @feclearexcept(i32 noundef) #1

; Function Attrs: nounwind
declare i32 @fetestexcept(i32 noundef) #1

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare i1 @llvm.experimental.constrained.fcmp.f64(double, double, metadata, metadata) #2

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.fadd.f64(double, double, metadata, metadata) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #5

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.fmuladd.f64(double, double, double, metadata, metadata) #2

attributes #0 = { noinline nounwind optnone strictfp uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite) }
attributes #3 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nounwind strictfp }
attributes #7 = { strictfp }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
