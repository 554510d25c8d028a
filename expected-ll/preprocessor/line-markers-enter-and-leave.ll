; ModuleID = 'c-tests/preprocessor/line-markers-enter-and-leave.c'
source_filename = "c-tests/preprocessor/line-markers-enter-and-leave.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@inner_level = dso_local global i32 1, align 4
@outer_level = dso_local global i32 0, align 4
@.str = private unnamed_addr constant [52 x i8] c"c-tests/preprocessor/line-markers-enter-and-leave.c\00", align 1
@outer_name = dso_local global ptr @.str, align 8

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
