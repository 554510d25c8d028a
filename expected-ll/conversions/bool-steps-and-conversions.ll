; ModuleID = 'c-tests/conversions/bool-steps-and-conversions.c'
source_filename = "c-tests/conversions/bool-steps-and-conversions.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.anon = type { i8 }

@.str = private unnamed_addr constant [13 x i8] c"%d>%d %d>%d\0A\00", align 1
@.str.1 = private unnamed_addr constant [13 x i8] c"%d %d %d %d\0A\00", align 1
@.str.2 = private unnamed_addr constant [3 x i8] c"%d\00", align 1
@presets = internal global [5 x i8] c"\01\01\00\01\01", align 1
@.str.3 = private unnamed_addr constant [2 x i8] c"\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca i8, align 1
  %3 = alloca i8, align 1
  %4 = alloca %struct.anon, align 1
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  store i8 0, ptr %2, align 1
  store i8 1, ptr %3, align 1
  call void @llvm.memset.p0.i64(ptr align 1 %4, i8 0, i64 1, i1 false)
  store i32 0, ptr %5, align 4
  br label %9

9:                                                ; preds = %30, %0
  %10 = load i32, ptr %5, align 4
  %11 = icmp slt i32 %10, 3
  br i1 %11, label %12, label %33

12:                                               ; preds = %9
  %13 = load i8, ptr %2, align 1
  %14 = trunc i8 %13 to i1
  store i8 1, ptr %2, align 1
  %15 = zext i1 %14 to i32
  store i32 %15, ptr %6, align 4
  %16 = load i8, ptr %3, align 1
  %17 = trunc i8 %16 to i1
  %18 = add i1 %17, true
  %19 = zext i1 %18 to i8
  store i8 %19, ptr %3, align 1
  %20 = zext i1 %17 to i32
  store i32 %20, ptr %7, align 4
  %21 = load i32, ptr %6, align 4
  %22 = load i8, ptr %2, align 1
  %23 = trunc i8 %22 to i1
  %24 = zext i1 %23 to i32
  %25 = load i32, ptr %7, align 4
  %26 = load i8, ptr %3, align 1
  %27 = trunc i8 %26 to i1
  %28 = zext i1 %27 to i32
  %29 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %21, i32 noundef %24, i32 noundef %25, i32 noundef %28)
  br label %30

30:                                               ; preds = %12
  %31 = load i32, ptr %5, align 4
  %32 = add nsw i32 %31, 1
  store i32 %32, ptr %5, align 4
  br label %9, !llvm.loop !6

33:                                               ; preds = %9
  %34 = load i8, ptr %2, align 1
  %35 = trunc i8 %34 to i1
  %36 = zext i1 %35 to i32
  %37 = shl i32 %36, 8
  %38 = icmp ne i32 %37, 0
  %39 = zext i1 %38 to i8
  store i8 %39, ptr %2, align 1
  %40 = load i8, ptr %3, align 1
  %41 = trunc i8 %40 to i1
  %42 = uitofp i1 %41 to double
  %43 = fadd double %42, 1.250000e-01
  %44 = fcmp une double %43, 0.000000e+00
  %45 = zext i1 %44 to i8
  store i8 %45, ptr %3, align 1
  %46 = load i8, ptr %4, align 1
  %47 = and i8 %46, -2
  %48 = or i8 %47, 1
  store i8 %48, ptr %4, align 1
  %49 = load i8, ptr %2, align 1
  %50 = trunc i8 %49 to i1
  %51 = zext i1 %50 to i32
  %52 = load i8, ptr %3, align 1
  %53 = trunc i8 %52 to i1
  %54 = zext i1 %53 to i32
  %55 = load i8, ptr %4, align 1
  %56 = and i8 %55, 1
  %57 = trunc i8 %56 to i1
  %58 = zext i1 %57 to i32
  %59 = call zeroext i1 @truth(i64 noundef 12884901888)
  %60 = zext i1 %59 to i32
  %61 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %51, i32 noundef %54, i32 noundef %58, i32 noundef %60)
  store i32 0, ptr %8, align 4
  br label %62

62:                                               ; preds = %73, %33
  %63 = load i32, ptr %8, align 4
  %64 = icmp slt i32 %63, 5
  br i1 %64, label %65, label %76

65:                                               ; preds = %62
  %66 = load i32, ptr %8, align 4
  %67 = sext i32 %66 to i64
  %68 = getelementptr inbounds [5 x i8], ptr @presets, i64 0, i64 %67
  %69 = load i8, ptr %68, align 1
  %70 = trunc i8 %69 to i1
  %71 = zext i1 %70 to i32
  %72 = call i32 (ptr, ...) @printf(ptr noundef @.str.2, i32 noundef %71)
  br label %73

73:                                               ; preds = %65
  %74 = load i32, ptr %8, align 4
  %75 = add nsw i32 %74, 1
  store i32 %75, ptr %8, align 4
  br label %62, !llvm.loop !8

76:                                               ; preds = %62
  %77 = call i32 (ptr, ...) @printf(ptr noundef @.str.3)
  ret i32 0
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #1

declare i32 @printf(ptr noundef, ...) #2

; Function Attrs: noinline nounwind optnone uwtable
define internal zeroext i1 @truth(i64 noundef %0) #0 {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  %3 = load i64, ptr %2, align 8
  %4 = icmp ne i64 %3, 0
  ret i1 %4
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #2 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!6 = distinct !{!6, !7}
!7 = !{!"llvm.loop.mustprogress"}
!8 = distinct !{!8, !7}
