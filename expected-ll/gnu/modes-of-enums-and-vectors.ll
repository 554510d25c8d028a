; ModuleID = 'c-tests/gnu/modes-of-enums-and-vectors.c'
source_filename = "c-tests/gnu/modes-of-enums-and-vectors.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@tiny = dso_local global i8 1, align 1
@medium = dso_local global i16 2, align 2
@wide = dso_local global i64 0, align 8
@four = dso_local global <4 x float> zeroinitializer, align 16
@bytes = dso_local global <16 x i8> zeroinitializer, align 16
@pair = dso_local global <2 x i64> zeroinitializer, align 16

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %2 = load i8, ptr @tiny, align 1
  %3 = sext i8 %2 to i32
  %4 = load i16, ptr @medium, align 2
  %5 = sext i16 %4 to i32
  %6 = add nsw i32 %3, %5
  %7 = sext i32 %6 to i64
  %8 = load i64, ptr @wide, align 8
  %9 = add i64 %7, %8
  %10 = sub i64 %9, 3
  %11 = trunc i64 %10 to i32
  ret i32 %11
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
