; ModuleID = 'c-tests/warnings/comparisons.c'
source_filename = "c-tests/warnings/comparisons.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [4 x i8] c"yes\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @compare(i32 noundef %0, i32 noundef %1, i8 noundef zeroext %2, ptr noundef %3) #0 {
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i8, align 1
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  store i32 %0, ptr %5, align 4
  store i32 %1, ptr %6, align 4
  store i8 %2, ptr %7, align 1
  store ptr %3, ptr %8, align 8
  %10 = load i32, ptr %5, align 4
  %11 = load i32, ptr %6, align 4
  %12 = icmp ult i32 %10, %11
  %13 = zext i1 %12 to i32
  store i32 %13, ptr %9, align 4
  %14 = load i32, ptr %5, align 4
  %15 = sext i32 %14 to i64
  %16 = icmp ult i64 %15, 4
  %17 = zext i1 %16 to i32
  %18 = load i32, ptr %9, align 4
  %19 = add nsw i32 %18, %17
  store i32 %19, ptr %9, align 4
  %20 = load i32, ptr %6, align 4
  %21 = icmp eq i32 %20, -1
  %22 = zext i1 %21 to i32
  %23 = load i32, ptr %9, align 4
  %24 = add nsw i32 %23, %22
  store i32 %24, ptr %9, align 4
  %25 = load ptr, ptr %8, align 8
  %26 = icmp eq ptr %25, @.str
  %27 = zext i1 %26 to i32
  %28 = load i32, ptr %9, align 4
  %29 = add nsw i32 %28, %27
  store i32 %29, ptr %9, align 4
  %30 = load i32, ptr %9, align 4
  %31 = load i32, ptr %6, align 4
  %32 = icmp ult i32 %31, 10
  %33 = zext i1 %32 to i32
  %34 = add nsw i32 %30, %33
  %35 = load i8, ptr %7, align 1
  %36 = zext i8 %35 to i32
  %37 = load i32, ptr %6, align 4
  %38 = icmp ult i32 %36, %37
  %39 = zext i1 %38 to i32
  %40 = add nsw i32 %34, %39
  %41 = load i32, ptr %5, align 4
  %42 = and i32 %41, 7
  %43 = load i32, ptr %6, align 4
  %44 = icmp ult i32 %42, %43
  %45 = zext i1 %44 to i32
  %46 = add nsw i32 %40, %45
  %47 = load i32, ptr %5, align 4
  %48 = icmp eq i32 %47, 4
  %49 = zext i1 %48 to i32
  %50 = add nsw i32 %46, %49
  ret i32 %50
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
