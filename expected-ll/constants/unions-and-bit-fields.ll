; ModuleID = 'c-tests/constants/unions-and-bit-fields.c'
source_filename = "c-tests/constants/unions-and-bit-fields.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%union.Number = type { double }
%struct.Flexible = type { i64, i8, [0 x i16] }
%struct.Hollow = type { i32 }

@small = dso_local global { i8, [7 x i8] } { i8 97, [7 x i8] undef }, align 8
@large = dso_local global %union.Number { double 1.500000e+00 }, align 8
@empty = dso_local global { i8, [7 x i8] } { i8 0, [7 x i8] undef }, align 8
@table = dso_local global <{ { i8, [7 x i8] }, { i16, [6 x i8] }, %union.Number }> <{ { i8, [7 x i8] } { i8 1, [7 x i8] undef }, { i16, [6 x i8] } { i16 2, [6 x i8] undef }, %union.Number { double 3.000000e+00 } }>, align 16
@cast = dso_local global { i16, [6 x i8] } { i16 4, [6 x i8] undef }, align 8
@bits = dso_local global { i8, i8, [2 x i8], i8, i8, i8, i8 } { i8 101, i8 9, [2 x i8] undef, i8 -2, i8 -1, i8 31, i8 120 }, align 4
@holder = dso_local global { i8, [7 x i8], { i16, [6 x i8] }, i32, [4 x i8] } { i8 1, [7 x i8] undef, { i16, [6 x i8] } { i16 2, [6 x i8] undef }, i32 3, [4 x i8] undef }, align 8
@packed = dso_local global <{ i8, i32, i8, i8, i8, i8, i8 }> <{ i8 1, i32 2, i8 3, i8 0, i8 0, i8 0, i8 0 }>, align 1
@flexible = dso_local global <{ i64, i8, i8, [4 x i16] }> <{ i64 1, i8 2, i8 undef, [4 x i16] [i16 3, i16 4, i16 5, i16 6] }>, align 8
@bare = dso_local global %struct.Flexible { i64 1, i8 0, [0 x i16] zeroinitializer }, align 8
@hollow = dso_local global %struct.Hollow { i32 1 }, align 4

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
