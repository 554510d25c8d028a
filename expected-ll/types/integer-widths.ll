; ModuleID = 'c-tests/types/integer-widths.c'
source_filename = "c-tests/types/integer-widths.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@tiny = dso_local global i8 -8, align 1
@byte = dso_local global i8 -56, align 1
@small = dso_local global i16 -1600, align 2
@half = dso_local global i16 -5536, align 2
@word = dso_local global i32 -32, align 4
@natural = dso_local global i32 -294967296, align 4
@wide = dso_local global i64 -64, align 8
@widest = dso_local global i64 -1, align 8
@.str = private unnamed_addr constant [28 x i8] c"%d %d %d %d %d %u %ld %llu\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = load i8, ptr @tiny, align 1
  %2 = sext i8 %1 to i32
  %3 = load i8, ptr @byte, align 1
  %4 = zext i8 %3 to i32
  %5 = load i16, ptr @small, align 2
  %6 = sext i16 %5 to i32
  %7 = load i16, ptr @half, align 2
  %8 = zext i16 %7 to i32
  %9 = load i32, ptr @word, align 4
  %10 = load i32, ptr @natural, align 4
  %11 = load i64, ptr @wide, align 8
  %12 = load i64, ptr @widest, align 8
  %13 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %2, i32 noundef %4, i32 noundef %6, i32 noundef %8, i32 noundef %9, i32 noundef %10, i64 noundef %11, i64 noundef %12)
  ret i32 0
}

declare i32 @printf(ptr noundef, ...) #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
