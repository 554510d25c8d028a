; ModuleID = 'c-tests/semantics/layout-attributes.c'
source_filename = "c-tests/semantics/layout-attributes.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.mixed = type <{ i8, i32, [11 x i8], i16, i32, [2 x i8], i8, [7 x i8] }>
%struct.ignored = type { i8, i32 }
%struct.anon = type { [3 x i8] }

@mixed = dso_local global %struct.mixed <{ i8 1, i32 2, [11 x i8] undef, i16 3, i32 4, [2 x i8] undef, i8 5, [7 x i8] undef }>, align 16
@tight = dso_local global <{ i8, i16, i8, i8, i8, i8, i8, i8 }> <{ i8 1, i16 2, i8 3, i8 0, i8 0, i8 0, i8 0, i8 4 }>, align 1
@limited = dso_local global <{ i8, i8, i64, i8, i8, i8, i8, i8, i8, i8, i8 }> <{ i8 1, i8 undef, i64 2, i8 3, i8 0, i8 64, i8 0, i8 0, i8 undef, i8 5, i8 undef }>, align 2
@microsoft = dso_local global { i8, [3 x i8], i8, [3 x i8], i8, i8, i8, i8, i8, i8, [2 x i8] } { i8 1, [3 x i8] undef, i8 2, [3 x i8] undef, i8 3, i8 0, i8 4, i8 0, i8 5, i8 6, [2 x i8] undef }, align 4
@either = dso_local global { i8, [3 x i8] } { i8 1, [3 x i8] undef }, align 1
@aligned_bits = dso_local global { i8, [7 x i8], i8, i8, i8, i8, i8, [3 x i8] } { i8 1, [7 x i8] undef, i8 2, i8 3, i8 0, i8 0, i8 0, [3 x i8] undef }, align 8
@measures = dso_local global [20 x i64] [i64 32, i64 9, i64 18, i64 16, i64 4, i64 16, i64 8, i64 8, i64 4, i64 1, i64 1, i64 8, i64 1, i64 2, i64 32, i64 1, i64 1, i64 4, i64 1, i64 4], align 16
@ignored = dso_local global %struct.ignored zeroinitializer, align 4
@pointer = dso_local global ptr null, align 32
@atomic = dso_local global { %struct.anon, [1 x i8] } zeroinitializer, align 4

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
