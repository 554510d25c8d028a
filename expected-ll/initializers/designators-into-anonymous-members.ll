; ModuleID = 'c-tests/initializers/designators-into-anonymous-members.c'
source_filename = "c-tests/initializers/designators-into-anonymous-members.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.anon = type { i16, i16 }
%struct.event = type { i8, %union.anon, i32 }
%union.anon = type { double }

@.str = private unnamed_addr constant [10 x i8] c"%d %d %d\0A\00", align 1
@.str.1 = private unnamed_addr constant [13 x i8] c"%c %d %d %d\0A\00", align 1
@.str.2 = private unnamed_addr constant [7 x i8] c"%g %d\0A\00", align 1
@.str.3 = private unnamed_addr constant [10 x i8] c"%c %c %d\0A\00", align 1
@.str.4 = private unnamed_addr constant [13 x i8] c"%d %d %d %d\0A\00", align 1
@queued = internal global <{ { i8, [7 x i8], { %struct.anon, [4 x i8] }, i32, [4 x i8] }, { i8, [7 x i8], { %struct.anon, [4 x i8] }, i32, [4 x i8] }, %struct.event, { i8, [7 x i8], { i8, [7 x i8] }, i32, [4 x i8] } }> <{ { i8, [7 x i8], { %struct.anon, [4 x i8] }, i32, [4 x i8] } { i8 0, [7 x i8] undef, { %struct.anon, [4 x i8] } { %struct.anon { i16 0, i16 7 }, [4 x i8] undef }, i32 100, [4 x i8] undef }, { i8, [7 x i8], { %struct.anon, [4 x i8] }, i32, [4 x i8] } { i8 109, [7 x i8] undef, { %struct.anon, [4 x i8] } { %struct.anon { i16 3, i16 4 }, [4 x i8] undef }, i32 101, [4 x i8] undef }, %struct.event { i8 0, %union.anon { double 5.000000e-01 }, i32 102 }, { i8, [7 x i8], { i8, [7 x i8] }, i32, [4 x i8] } { i8 112, [7 x i8] undef, { i8, [7 x i8] } { i8 122, [7 x i8] undef }, i32 103, [4 x i8] undef } }>, align 16

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca %struct.event, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %struct.event, align 8
  store i32 0, ptr %1, align 4
  store i32 200, ptr %2, align 4
  %6 = getelementptr inbounds %struct.event, ptr %3, i32 0, i32 0
  store i8 0, ptr %6, align 8
  %7 = getelementptr inbounds %struct.event, ptr %3, i32 0, i32 1
  %8 = getelementptr inbounds %struct.anon, ptr %7, i32 0, i32 0
  store i16 8, ptr %8, align 8
  %9 = getelementptr inbounds %struct.anon, ptr %7, i32 0, i32 1
  store i16 9, ptr %9, align 2
  %10 = getelementptr inbounds %struct.event, ptr %3, i32 0, i32 2
  %11 = load i32, ptr %2, align 4
  store i32 %11, ptr %10, align 8
  %12 = getelementptr inbounds %struct.event, ptr %5, i32 0, i32 0
  store i8 0, ptr %12, align 8
  %13 = getelementptr inbounds %struct.event, ptr %5, i32 0, i32 1
  store double 2.250000e+00, ptr %13, align 8
  %14 = getelementptr inbounds %struct.event, ptr %5, i32 0, i32 2
  %15 = load i32, ptr %2, align 4
  %16 = add nsw i32 %15, 1
  store i32 %16, ptr %14, align 8
  store ptr %5, ptr %4, align 8
  %17 = load i16, ptr getelementptr inbounds (%struct.event, ptr @queued, i32 0, i32 1), align 8
  %18 = sext i16 %17 to i32
  %19 = load i16, ptr getelementptr inbounds (%struct.anon, ptr getelementptr inbounds (%struct.event, ptr @queued, i32 0, i32 1), i32 0, i32 1), align 2
  %20 = sext i16 %19 to i32
  %21 = load i32, ptr getelementptr inbounds (%struct.event, ptr @queued, i32 0, i32 2), align 16
  %22 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %18, i32 noundef %20, i32 noundef %21)
  %23 = load i8, ptr getelementptr inbounds ([4 x %struct.event], ptr @queued, i64 0, i64 1), align 8
  %24 = sext i8 %23 to i32
  %25 = load i16, ptr getelementptr inbounds (%struct.event, ptr getelementptr inbounds ([4 x %struct.event], ptr @queued, i64 0, i64 1), i32 0, i32 1), align 8
  %26 = sext i16 %25 to i32
  %27 = load i16, ptr getelementptr inbounds (%struct.anon, ptr getelementptr inbounds (%struct.event, ptr getelementptr inbounds ([4 x %struct.event], ptr @queued, i64 0, i64 1), i32 0, i32 1), i32 0, i32 1), align 2
  %28 = sext i16 %27 to i32
  %29 = load i32, ptr getelementptr inbounds (%struct.event, ptr getelementptr inbounds ([4 x %struct.event], ptr @queued, i64 0, i64 1), i32 0, i32 2), align 8
  %30 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %24, i32 noundef %26, i32 noundef %28, i32 noundef %29)
  %31 = load double, ptr getelementptr inbounds (%struct.event, ptr getelementptr inbounds ([4 x %struct.event], ptr @queued, i64 0, i64 2), i32 0, i32 1), align 8
  %32 = load i32, ptr getelementptr inbounds (%struct.event, ptr getelementptr inbounds ([4 x %struct.event], ptr @queued, i64 0, i64 2), i32 0, i32 2), align 16
  %33 = call i32 (ptr, ...) @printf(ptr noundef @.str.2, double noundef %31, i32 noundef %32)
  %34 = load i8, ptr getelementptr inbounds ([4 x %struct.event], ptr @queued, i64 0, i64 3), align 8
  %35 = sext i8 %34 to i32
  %36 = load i8, ptr getelementptr inbounds (%struct.event, ptr getelementptr inbounds ([4 x %struct.event], ptr @queued, i64 0, i64 3), i32 0, i32 1), align 8
  %37 = sext i8 %36 to i32
  %38 = load i32, ptr getelementptr inbounds (%struct.event, ptr getelementptr inbounds ([4 x %struct.event], ptr @queued, i64 0, i64 3), i32 0, i32 2), align 8
  %39 = call i32 (ptr, ...) @printf(ptr noundef @.str.3, i32 noundef %35, i32 noundef %37, i32 noundef %38)
  %40 = getelementptr inbounds %struct.event, ptr %3, i32 0, i32 0
  %41 = load i8, ptr %40, align 8
  %42 = sext i8 %41 to i32
  %43 = getelementptr inbounds %struct.event, ptr %3, i32 0, i32 1
  %44 = getelementptr inbounds %struct.anon, ptr %43, i32 0, i32 0
  %45 = load i16, ptr %44, align 8
  %46 = sext i16 %45 to i32
  %47 = getelementptr inbounds %struct.event, ptr %3, i32 0, i32 1
  %48 = getelementptr inbounds %struct.anon, ptr %47, i32 0, i32 1
  %49 = load i16, ptr %48, align 2
  %50 = sext i16 %49 to i32
  %51 = getelementptr inbounds %struct.event, ptr %3, i32 0, i32 2
  %52 = load i32, ptr %51, align 8
  %53 = call i32 (ptr, ...) @printf(ptr noundef @.str.4, i32 noundef %42, i32 noundef %46, i32 noundef %50, i32 noundef %52)
  %54 = load ptr, ptr %4, align 8
  %55 = getelementptr inbounds %struct.event, ptr %54, i32 0, i32 1
  %56 = load double, ptr %55, align 8
  %57 = load ptr, ptr %4, align 8
  %58 = getelementptr inbounds %struct.event, ptr %57, i32 0, i32 2
  %59 = load i32, ptr %58, align 8
  %60 = call i32 (ptr, ...) @printf(ptr noundef @.str.2, double noundef %56, i32 noundef %59)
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
