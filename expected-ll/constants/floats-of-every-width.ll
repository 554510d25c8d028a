; ModuleID = 'c-tests/constants/floats-of-every-width.c'
source_filename = "c-tests/constants/floats-of-every-width.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.anon = type { [3 x i8] }

@single = dso_local global [7 x float] [float 5.000000e-01, float 0x3FB99999A0000000, float 1.000000e+10, float -0.000000e+00, float 0x7FF0000000000000, float 0x7FF8000000000000, float 0x36A0000000000000], align 16
@decimal = dso_local global [8 x double] [double 1.000000e-01, double 3.000000e-01, double 0x3FE6666666666666, double 1.000000e+100, double 0x40FE240B33333333, double 0x4132D68700000000, double 4.940660e-324, double 0x10000000000000], align 16
@extended = dso_local global [2 x x86_fp80] [x86_fp80 0xK3FFFC000000000000000, x86_fp80 0xKBFFBCCCCCCCCCCCCCCCD], align 16
@half = dso_local global half 0xH3E00, align 2
@quad = dso_local global fp128 0xLA0000000000000003FFB999999999999, align 16
@complex = dso_local global { double, double } { double 1.000000e+00, double 2.000000e+00 }, align 8
@vector = dso_local global <4 x float> <float 1.000000e+00, float 2.000000e+00, float 0.000000e+00, float 0.000000e+00>, align 16
@wide = dso_local global i128 -1267650600228229401496703205376, align 16
@narrow = dso_local global i8 -3, align 1
@padded = dso_local global { %struct.anon, [1 x i8] } zeroinitializer, align 4

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
