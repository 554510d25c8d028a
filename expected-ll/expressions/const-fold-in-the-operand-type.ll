; ModuleID = 'c-tests/expressions/const-fold-in-the-operand-type.c'
source_filename = "c-tests/expressions/const-fold-in-the-operand-type.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [9 x i8] c"%ld %ld\0A\00", align 1
@narrowed = internal global i64 1000000000, align 8
@.str.1 = private unnamed_addr constant [7 x i8] c"%a %a\0A\00", align 1
@third = internal global double 0x3FD5555560000000, align 8
@.str.2 = private unnamed_addr constant [7 x i8] c"%g %g\0A\00", align 1
@absorbed = internal global double 0.000000e+00, align 8
@.str.3 = private unnamed_addr constant [9 x i8] c"%La %La\0A\00", align 1
@once = internal global x86_fp80 0xK3FFEB333333333333000, align 16
@.str.4 = private unnamed_addr constant [13 x i8] c"%d %d %d %d\0A\00", align 1
@ordered = internal global i32 1, align 4
@inverted = internal global i32 0, align 4
@both = internal global i32 1, align 4
@chosen = internal global i32 11, align 4
@.str.5 = private unnamed_addr constant [13 x i8] c"%ld %ld %ld\0A\00", align 1
@wrapped = internal global i64 4294967294, align 8
@widened = internal global i64 -16, align 8
@cut = internal global i64 126, align 8

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca double, align 8
  %3 = alloca double, align 8
  %4 = alloca float, align 4
  %5 = alloca x86_fp80, align 16
  store i32 0, ptr %1, align 4
  store volatile double 0x41CDCD6500800000, ptr %2, align 8
  store volatile double 1.000000e+00, ptr %3, align 8
  store volatile float 1.000000e+08, ptr %4, align 4
  store volatile x86_fp80 0xK3FFEB333333333333333, ptr %5, align 16
  %6 = load i64, ptr @narrowed, align 8
  %7 = load volatile double, ptr %2, align 8
  %8 = fptrunc double %7 to float
  %9 = fptosi float %8 to i64
  %10 = call i32 (ptr, ...) @printf(ptr noundef @.str, i64 noundef %6, i64 noundef %9)
  %11 = load double, ptr @third, align 8
  %12 = load volatile double, ptr %3, align 8
  %13 = fdiv double %12, 3.000000e+00
  %14 = fptrunc double %13 to float
  %15 = fpext float %14 to double
  %16 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, double noundef %11, double noundef %15)
  %17 = load double, ptr @absorbed, align 8
  %18 = load volatile float, ptr %4, align 4
  %19 = fadd float %18, 1.000000e+00
  %20 = load volatile float, ptr %4, align 4
  %21 = fsub float %19, %20
  %22 = fpext float %21 to double
  %23 = call i32 (ptr, ...) @printf(ptr noundef @.str.2, double noundef %17, double noundef %22)
  %24 = load x86_fp80, ptr @once, align 16
  %25 = load volatile x86_fp80, ptr %5, align 16
  %26 = fptrunc x86_fp80 %25 to double
  %27 = fpext double %26 to x86_fp80
  %28 = call i32 (ptr, ...) @printf(ptr noundef @.str.3, x86_fp80 noundef %24, x86_fp80 noundef %27)
  %29 = load i32, ptr @ordered, align 4
  %30 = load i32, ptr @inverted, align 4
  %31 = load i32, ptr @both, align 4
  %32 = load i32, ptr @chosen, align 4
  %33 = call i32 (ptr, ...) @printf(ptr noundef @.str.4, i32 noundef %29, i32 noundef %30, i32 noundef %31, i32 noundef %32)
  %34 = load i64, ptr @wrapped, align 8
  %35 = load i64, ptr @widened, align 8
  %36 = load i64, ptr @cut, align 8
  %37 = call i32 (ptr, ...) @printf(ptr noundef @.str.5, i64 noundef %34, i64 noundef %35, i64 noundef %36)
  ret i32 0
}

declare i32 @printf(ptr noundef, ...) #1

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
