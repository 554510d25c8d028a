; ModuleID = 'c-tests/conversions/float-unsigned-conversions-top-bit.c'
source_filename = "c-tests/conversions/float-unsigned-conversions-top-bit.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [13 x i8] c"%lu %lu %lu\0A\00", align 1
@.str.1 = private unnamed_addr constant [8 x i8] c"%u %lu\0A\00", align 1
@folded = internal global i64 -576460752303423487, align 8
@.str.2 = private unnamed_addr constant [17 x i8] c"%.0Lf %.0f %.0f\0A\00", align 1
@.str.3 = private unnamed_addr constant [7 x i8] c"%a %a\0A\00", align 1
@folded_up = internal global float 0x43E0000020000000, align 4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca x86_fp80, align 16
  %3 = alloca x86_fp80, align 16
  %4 = alloca double, align 8
  %5 = alloca float, align 4
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  store volatile x86_fp80 0xK403EFFFFFFFFFFFFFFFD, ptr %2, align 16
  store volatile x86_fp80 0xK401EF4610900C0000000, ptr %3, align 16
  store volatile double 1.700000e+19, ptr %4, align 8
  store volatile float 0x43E4000000000000, ptr %5, align 4
  store volatile i64 -5, ptr %6, align 8
  store volatile i64 -9223371487098961919, ptr %7, align 8
  store volatile i32 -16, ptr %8, align 4
  %9 = load volatile x86_fp80, ptr %2, align 16
  %10 = fptoui x86_fp80 %9 to i64
  %11 = load volatile double, ptr %4, align 8
  %12 = fptoui double %11 to i64
  %13 = load volatile float, ptr %5, align 4
  %14 = fptoui float %13 to i64
  %15 = call i32 (ptr, ...) @printf(ptr noundef @.str, i64 noundef %10, i64 noundef %12, i64 noundef %14)
  %16 = load volatile x86_fp80, ptr %3, align 16
  %17 = fptoui x86_fp80 %16 to i32
  %18 = load i64, ptr @folded, align 8
  %19 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %17, i64 noundef %18)
  %20 = load volatile i64, ptr %6, align 8
  %21 = uitofp i64 %20 to x86_fp80
  %22 = load volatile i64, ptr %6, align 8
  %23 = uitofp i64 %22 to double
  %24 = load volatile i32, ptr %8, align 4
  %25 = uitofp i32 %24 to double
  %26 = call i32 (ptr, ...) @printf(ptr noundef @.str.2, x86_fp80 noundef %21, double noundef %23, double noundef %25)
  %27 = load volatile i64, ptr %7, align 8
  %28 = uitofp i64 %27 to float
  %29 = fpext float %28 to double
  %30 = load float, ptr @folded_up, align 4
  %31 = fpext float %30 to double
  %32 = call i32 (ptr, ...) @printf(ptr noundef @.str.3, double noundef %29, double noundef %31)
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
