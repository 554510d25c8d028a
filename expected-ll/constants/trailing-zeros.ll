; ModuleID = 'c-tests/constants/trailing-zeros.c'
source_filename = "c-tests/constants/trailing-zeros.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.Pair = type { i32, i8 }

@short_tail = dso_local global [8 x i32] [i32 1, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0], align 16
@long_tail = dso_local global <{ i32, [8 x i32] }> <{ i32 1, [8 x i32] zeroinitializer }>, align 16
@long_head = dso_local global <{ [8 x i32], [12 x i32] }> <{ [8 x i32] [i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8], [12 x i32] zeroinitializer }>, align 16
@sparse = dso_local global <{ [13 x i32], [17 x i32] }> <{ [13 x i32] [i32 0, i32 0, i32 0, i32 1, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 2], [17 x i32] zeroinitializer }>, align 16
@nested = dso_local global <{ <{ i32, [11 x i32] }>, [12 x i32], [12 x i32] }> <{ <{ i32, [11 x i32] }> <{ i32 1, [11 x i32] zeroinitializer }>, [12 x i32] zeroinitializer, [12 x i32] [i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0] }>, align 16
@text = dso_local global [40 x i8] c"short\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16
@cut = dso_local global [3 x i8] c"abc", align 1
@braced = dso_local global [4 x i8] c"abc\00", align 1
@bytes = dso_local global <{ i8, i8, [18 x i8] }> <{ i8 97, i8 98, [18 x i8] zeroinitializer }>, align 16
@pairs = dso_local global <{ %struct.Pair, %struct.Pair, [10 x %struct.Pair] }> <{ %struct.Pair { i32 1, i8 2 }, %struct.Pair { i32 3, i8 4 }, [10 x %struct.Pair] zeroinitializer }>, align 16
@zeros = dso_local global [4 x double] [double 0.000000e+00, double -0.000000e+00, double 0.000000e+00, double 0.000000e+00], align 16

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
