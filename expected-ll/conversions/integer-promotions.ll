; ModuleID = 'c-tests/conversions/integer-promotions.c'
source_filename = "c-tests/conversions/integer-promotions.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [10 x i8] c"%d %d %d\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i8, align 1
  %2 = alloca i8, align 1
  %3 = alloca i32, align 4
  %4 = alloca i8, align 1
  store i8 -56, ptr %1, align 1
  store i8 100, ptr %2, align 1
  %5 = load i8, ptr %1, align 1
  %6 = zext i8 %5 to i32
  %7 = load i8, ptr %2, align 1
  %8 = zext i8 %7 to i32
  %9 = add nsw i32 %6, %8
  store i32 %9, ptr %3, align 4
  %10 = load i8, ptr %1, align 1
  %11 = zext i8 %10 to i32
  %12 = load i8, ptr %2, align 1
  %13 = zext i8 %12 to i32
  %14 = add nsw i32 %11, %13
  %15 = trunc i32 %14 to i8
  store i8 %15, ptr %4, align 1
  %16 = load i32, ptr %3, align 4
  %17 = load i8, ptr %4, align 1
  %18 = zext i8 %17 to i32
  %19 = load i8, ptr %1, align 1
  %20 = zext i8 %19 to i32
  %21 = xor i32 %20, -1
  %22 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %16, i32 noundef %18, i32 noundef %21)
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
