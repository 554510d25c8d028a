; ModuleID = 'c-tests/conversions/float-literal-suffix-and-rounding.c'
source_filename = "c-tests/conversions/float-literal-suffix-and-rounding.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [16 x i8] c"%s, %s, %s, %s\0A\00", align 1
@.str.1 = private unnamed_addr constant [7 x i8] c"double\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"float\00", align 1
@.str.3 = private unnamed_addr constant [12 x i8] c"long double\00", align 1
@.str.4 = private unnamed_addr constant [4 x i8] c"int\00", align 1
@.str.5 = private unnamed_addr constant [13 x i8] c"%g %g %g %g\0A\00", align 1
@.str.6 = private unnamed_addr constant [9 x i8] c"%La %La\0A\00", align 1
@.str.7 = private unnamed_addr constant [4 x i8] c"%a\0A\00", align 1
@.str.8 = private unnamed_addr constant [7 x i8] c"%a %a\0A\00", align 1
@.str.9 = private unnamed_addr constant [9 x i8] c"%Lg %La\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %2 = call i32 (ptr, ...) @printf(ptr noundef @.str, ptr noundef @.str.1, ptr noundef @.str.2, ptr noundef @.str.3, ptr noundef @.str.4)
  %3 = call i32 (ptr, ...) @printf(ptr noundef @.str.5, double noundef 7.875000e+00, double noundef 7.500000e+00, double noundef 1.600000e+01, double noundef 9.500000e+00)
  %4 = call i32 (ptr, ...) @printf(ptr noundef @.str.6, x86_fp80 noundef 0xK3FFF8000000000000001, x86_fp80 noundef 0xK3FFF8000000000000000)
  %5 = call i32 (ptr, ...) @printf(ptr noundef @.str.6, x86_fp80 noundef 0xK3FFD999999999999999A, x86_fp80 noundef 0xK3FFD9999999999999800)
  %6 = call i32 (ptr, ...) @printf(ptr noundef @.str.7, double noundef 0x3FF0000020000000)
  %7 = call i32 (ptr, ...) @printf(ptr noundef @.str.8, double noundef 0x36A0000000000000, double noundef 4.940660e-324)
  %8 = call i32 (ptr, ...) @printf(ptr noundef @.str.9, x86_fp80 noundef 0xK73E8831491F67EF577BD, x86_fp80 noundef 0xK00000000000000000001)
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
