; ModuleID = 'c-tests/c23/bit-precise-integers.c'
source_filename = "c-tests/c23/bit-precise-integers.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local zeroext i7 @wrap(i7 noundef zeroext %0, i7 noundef zeroext %1) #0 {
  %3 = alloca i8, align 1
  %4 = alloca i8, align 1
  %5 = zext i7 %0 to i8
  store i8 %5, ptr %3, align 1
  %6 = zext i7 %1 to i8
  store i8 %6, ptr %4, align 1
  %7 = load i8, ptr %3, align 1
  %8 = trunc i8 %7 to i7
  %9 = load i8, ptr %4, align 1
  %10 = trunc i8 %9 to i7
  %11 = add i7 %8, %10
  ret i7 %11
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca i128, align 8
  store i32 0, ptr %1, align 4
  store i128 1, ptr %2, align 8
  %3 = load i128, ptr %2, align 8
  %4 = trunc i128 %3 to i100
  %5 = shl i100 %4, 90
  %6 = sext i100 %5 to i128
  store i128 %6, ptr %2, align 8
  %7 = call zeroext i7 @wrap(i7 noundef zeroext -28, i7 noundef zeroext 50)
  %8 = zext i7 %7 to i32
  %9 = load i128, ptr %2, align 8
  %10 = trunc i128 %9 to i100
  %11 = ashr i100 %10, 89
  %12 = trunc i100 %11 to i32
  %13 = add nsw i32 %8, %12
  ret i32 %13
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
