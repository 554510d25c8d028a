; ModuleID = 'c-tests/warnings/initializer-omissions.c'
source_filename = "c-tests/warnings/initializer-omissions.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.point = type { i32, i32 }
%struct.wrapped = type { [2 x i32] }
%struct.packet = type { i32, [0 x i8] }
%union.anon = type { i32 }

@grid = dso_local global [2 x [2 x i32]] [[2 x i32] [i32 1, i32 2], [2 x i32] [i32 3, i32 4]], align 16
@origin = dso_local global %struct.point { i32 1, i32 0 }, align 4
@line = dso_local global [2 x %struct.point] [%struct.point { i32 1, i32 2 }, %struct.point { i32 3, i32 0 }], align 16
@cleared = dso_local global [2 x [2 x i32]] zeroinitializer, align 16
@zero = dso_local global %struct.point zeroinitializer, align 4
@named = dso_local global %struct.point { i32 1, i32 0 }, align 4
@pair = dso_local global %struct.wrapped { [2 x i32] [i32 1, i32 2] }, align 4
@empty = dso_local global %struct.packet { i32 1, [0 x i8] zeroinitializer }, align 4
@either = dso_local global %union.anon { i32 1 }, align 4

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
