; ModuleID = 'c-tests/warnings/printf-format.c'
source_filename = "c-tests/warnings/printf-format.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [4 x i8] c"%d\0A\00", align 1
@.str.1 = private unnamed_addr constant [4 x i8] c"%f\0A\00", align 1
@.str.2 = private unnamed_addr constant [4 x i8] c"%s\0A\00", align 1
@.str.3 = private unnamed_addr constant [4 x i8] c"%p\0A\00", align 1
@.str.4 = private unnamed_addr constant [6 x i8] c"%lld\0A\00", align 1
@.str.5 = private unnamed_addr constant [4 x i8] c"%u\0A\00", align 1
@.str.6 = private unnamed_addr constant [5 x i8] c"%*s\0A\00", align 1
@.str.7 = private unnamed_addr constant [11 x i8] c"%d and %d\0A\00", align 1
@.str.8 = private unnamed_addr constant [4 x i8] c"%y\0A\00", align 1
@.str.9 = private unnamed_addr constant [5 x i8] c"100%\00", align 1
@.str.10 = private unnamed_addr constant [25 x i8] c"%c %d %hd %hhx %d %x %%\0A\00", align 1
@.str.11 = private unnamed_addr constant [31 x i8] c"%-8.3f %Lg %s %p %zu %zd %.*s\0A\00", align 1
@.str.12 = private unnamed_addr constant [5 x i8] c"text\00", align 1
@.str.13 = private unnamed_addr constant [11 x i8] c"%2$d %1$s\0A\00", align 1
@.str.14 = private unnamed_addr constant [11 x i8] c"positional\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @wrong(i32 noundef %0, i64 noundef %1, double noundef %2, ptr noundef %3, ptr noundef %4, i64 noundef %5) #0 {
  %7 = alloca i32, align 4
  %8 = alloca i64, align 8
  %9 = alloca double, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i64, align 8
  store i32 %0, ptr %7, align 4
  store i64 %1, ptr %8, align 8
  store double %2, ptr %9, align 8
  store ptr %3, ptr %10, align 8
  store ptr %4, ptr %11, align 8
  store i64 %5, ptr %12, align 8
  %13 = load i64, ptr %8, align 8
  %14 = call i32 (ptr, ...) @printf(ptr noundef @.str, i64 noundef %13)
  %15 = load i32, ptr %7, align 4
  %16 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %15)
  %17 = load i32, ptr %7, align 4
  %18 = call i32 (ptr, ...) @printf(ptr noundef @.str.2, i32 noundef %17)
  %19 = load ptr, ptr %11, align 8
  %20 = call i32 (ptr, ...) @printf(ptr noundef @.str.2, ptr noundef %19)
  %21 = load double, ptr %9, align 8
  %22 = call i32 (ptr, ...) @printf(ptr noundef @.str.3, double noundef %21)
  %23 = load i64, ptr %8, align 8
  %24 = call i32 (ptr, ...) @printf(ptr noundef @.str.4, i64 noundef %23)
  %25 = load i64, ptr %12, align 8
  %26 = call i32 (ptr, ...) @printf(ptr noundef @.str.5, i64 noundef %25)
  %27 = load i64, ptr %8, align 8
  %28 = load ptr, ptr %10, align 8
  %29 = call i32 (ptr, ...) @printf(ptr noundef @.str.6, i64 noundef %27, ptr noundef %28)
  %30 = load i32, ptr %7, align 4
  %31 = call i32 (ptr, ...) @printf(ptr noundef @.str.7, i32 noundef %30)
  %32 = load i32, ptr %7, align 4
  %33 = load i32, ptr %7, align 4
  %34 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %32, i32 noundef %33)
  %35 = load i32, ptr %7, align 4
  %36 = call i32 (ptr, ...) @printf(ptr noundef @.str.8, i32 noundef %35)
  %37 = call i32 (ptr, ...) @printf(ptr noundef @.str.9)
  %38 = load ptr, ptr %10, align 8
  %39 = call i32 (ptr, ...) @printf(ptr noundef %38)
  ret void
}

declare i32 @printf(ptr noundef, ...) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @right(i8 noundef signext %0, i16 noundef signext %1, i32 noundef %2, float noundef %3, x86_fp80 noundef %4, i32 noundef %5, ptr noundef %6, i64 noundef %7) #0 {
  %9 = alloca i8, align 1
  %10 = alloca i16, align 2
  %11 = alloca i32, align 4
  %12 = alloca float, align 4
  %13 = alloca x86_fp80, align 16
  %14 = alloca i32, align 4
  %15 = alloca ptr, align 8
  %16 = alloca i64, align 8
  store i8 %0, ptr %9, align 1
  store i16 %1, ptr %10, align 2
  store i32 %2, ptr %11, align 4
  store float %3, ptr %12, align 4
  store x86_fp80 %4, ptr %13, align 16
  store i32 %5, ptr %14, align 4
  store ptr %6, ptr %15, align 8
  store i64 %7, ptr %16, align 8
  %17 = load i8, ptr %9, align 1
  %18 = sext i8 %17 to i32
  %19 = load i8, ptr %9, align 1
  %20 = sext i8 %19 to i32
  %21 = load i16, ptr %10, align 2
  %22 = sext i16 %21 to i32
  %23 = load i32, ptr %11, align 4
  %24 = load i32, ptr %11, align 4
  %25 = load i32, ptr %14, align 4
  %26 = call i32 (ptr, ...) @printf(ptr noundef @.str.10, i32 noundef %18, i32 noundef %20, i32 noundef %22, i32 noundef %23, i32 noundef %24, i32 noundef %25)
  %27 = load float, ptr %12, align 4
  %28 = fpext float %27 to double
  %29 = load x86_fp80, ptr %13, align 16
  %30 = load ptr, ptr %15, align 8
  %31 = load ptr, ptr %15, align 8
  %32 = load i64, ptr %16, align 8
  %33 = load i64, ptr %16, align 8
  %34 = load i8, ptr %9, align 1
  %35 = sext i8 %34 to i32
  %36 = call i32 (ptr, ...) @printf(ptr noundef @.str.11, double noundef %28, x86_fp80 noundef %29, ptr noundef %30, ptr noundef %31, i64 noundef %32, i64 noundef %33, i32 noundef %35, ptr noundef @.str.12)
  %37 = call i32 (ptr, ...) @printf(ptr noundef @.str.13, ptr noundef @.str.14, i32 noundef 1)
  ret void
}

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
