; ModuleID = 'c-tests/constants/addresses.c'
source_filename = "c-tests/constants/addresses.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.Point = type { i32, i32 }

@points = dso_local global [4 x %struct.Point] zeroinitializer, align 16
@member = dso_local global ptr getelementptr (i8, ptr @points, i64 20), align 8
@before = dso_local global ptr getelementptr (i8, ptr @points, i64 -8), align 8
@as_integer = dso_local global i64 ptrtoint (ptr getelementptr (i8, ptr @points, i64 8) to i64), align 8
@absolute = dso_local global ptr inttoptr (i64 20 to ptr), align 8
@.str = private unnamed_addr constant [5 x i8] c"text\00", align 1
@inside = dso_local global ptr getelementptr (i8, ptr @.str, i64 1), align 8
@same = dso_local global ptr @.str, align 8
@pointer = dso_local global ptr @function, align 8
@.compoundliteral = internal global [2 x i32] [i32 1, i32 2], align 4
@literal = dso_local global ptr @.compoundliteral, align 8
@.compoundliteral.1 = internal constant %struct.Point { i32 1, i32 2 }, align 4
@fixed = dso_local global ptr @.compoundliteral.1, align 8
@offset = dso_local global i64 4, align 8
@truth = dso_local global i8 1, align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @function() #0 {
  ret i32 0
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
