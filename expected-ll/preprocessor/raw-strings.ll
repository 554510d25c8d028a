; ModuleID = 'c-tests/preprocessor/raw-strings.c'
source_filename = "c-tests/preprocessor/raw-strings.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [7 x i8] c"a\\n\22b\22\00", align 1
@plain = dso_local global ptr @.str, align 8
@.str.1 = private unnamed_addr constant [22 x i8] c"first )\22 line\0Asecond\0A\00", align 1
@delimited = dso_local global ptr @.str.1, align 8
@.str.2 = private unnamed_addr constant [3 x i16] [i16 233, i16 92, i16 0], align 2
@wide = dso_local global ptr @.str.2, align 8

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
