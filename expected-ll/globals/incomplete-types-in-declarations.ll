; ModuleID = 'c-tests/globals/incomplete-types-in-declarations.c'
source_filename = "c-tests/globals/incomplete-types-in-declarations.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.Unknown = type opaque

@object = external global %struct.Unknown, align 1
@text = external constant [0 x i8], align 1
@nothing = external global i8, align 1
@addresses = dso_local global [4 x ptr] [ptr @object, ptr @text, ptr @nothing, ptr @make], align 16

declare void @make()

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
