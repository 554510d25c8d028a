; ModuleID = 'c-tests/preprocessor/freestanding-headers.c'
source_filename = "c-tests/preprocessor/freestanding-headers.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.max_align_t = type { i64, x86_fp80 }

@signed_limits = dso_local global [14 x i64] [i64 -128, i64 -32768, i64 2147483647, i64 -9223372036854775808, i64 -128, i64 32767, i64 -9223372036854775808, i64 9223372036854775807, i64 -9223372036854775808, i64 -2147483648, i64 0, i64 2147483647, i64 1099511627776, i64 64], align 16
@unsigned_limits = dso_local global [6 x i64] [i64 255, i64 4294967295, i64 65535, i64 4294967295, i64 -1, i64 7], align 16
@float_limits = dso_local global [6 x x86_fp80] [x86_fp80 0xK3FE88000000000000000, x86_fp80 0xK3F6A8000000000000000, x86_fp80 0xK43FEFFFFFFFFFFFFF800, x86_fp80 0xK00018000000000000000, x86_fp80 0xK4003A800000000000000, x86_fp80 0xK00000000000000000000], align 16
@sizes = dso_local global [5 x i64] [i64 2, i64 4, i64 24, i64 16, i64 1], align 16
@widest = dso_local global %struct.max_align_t zeroinitializer, align 16

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
