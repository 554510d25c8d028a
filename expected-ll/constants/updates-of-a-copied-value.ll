; ModuleID = 'c-tests/constants/updates-of-a-copied-value.c'
source_filename = "c-tests/constants/updates-of-a-copied-value.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.Outer = type { i8, %struct.Inner }
%struct.Inner = type { i32, %struct.anon, i8, i64 }
%struct.anon = type { i16, i16 }
%struct.Text = type { [6 x i8] }

@updated = dso_local global %struct.Outer { i8 1, %struct.Inner { i32 1, %struct.anon { i16 2, i16 9 }, i8 5, i64 7 } }, align 8
@text = dso_local global %struct.Text { [6 x i8] c"jello\00" }, align 1
@original = dso_local constant %struct.Inner { i32 1, %struct.anon { i16 2, i16 0 }, i8 0, i64 0 }, align 8
@copy = dso_local global %struct.Inner { i32 1, %struct.anon { i16 2, i16 0 }, i8 0, i64 0 }, align 8

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
