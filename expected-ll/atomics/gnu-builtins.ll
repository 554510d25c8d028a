; ModuleID = 'c-tests/atomics/gnu-builtins.c'
source_filename = "c-tests/atomics/gnu-builtins.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [4 x i8] c"%d\0A\00", align 1
@.str.1 = private unnamed_addr constant [4 x i8] c"%f\0A\00", align 1
@.str.2 = private unnamed_addr constant [10 x i8] c"%d %f %d\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  %5 = alloca i8, align 1
  %6 = alloca float, align 4
  %7 = alloca float, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca i8, align 1
  %17 = alloca i8, align 1
  %18 = alloca i32, align 4
  %19 = alloca i8, align 1
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca float, align 4
  %23 = alloca float, align 4
  %24 = alloca i64, align 8
  %25 = alloca ptr, align 8
  %26 = alloca i8, align 1
  %27 = alloca i8, align 1
  store i32 0, ptr %1, align 4
  store i32 5, ptr %2, align 4
  store i32 4, ptr %3, align 4
  store ptr %2, ptr %4, align 8
  store i8 -56, ptr %5, align 1
  store float 1.000000e+00, ptr %6, align 4
  store float 2.000000e+00, ptr %7, align 4
  store i32 2, ptr %8, align 4
  %28 = load i32, ptr %8, align 4
  %29 = atomicrmw add ptr %2, i32 %28 monotonic, align 4
  %30 = add i32 %29, %28
  store i32 %30, ptr %9, align 4
  %31 = load i32, ptr %9, align 4
  %32 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %31)
  store i32 3, ptr %10, align 4
  %33 = load i32, ptr %10, align 4
  %34 = atomicrmw nand ptr %2, i32 %33 acq_rel, align 4
  store i32 %34, ptr %11, align 4
  %35 = load i32, ptr %11, align 4
  %36 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %35)
  store i32 3, ptr %12, align 4
  %37 = load i32, ptr %12, align 4
  %38 = atomicrmw nand ptr %2, i32 %37 acquire, align 4
  %39 = and i32 %38, %37
  %40 = xor i32 %39, -1
  store i32 %40, ptr %13, align 4
  %41 = load i32, ptr %13, align 4
  %42 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %41)
  store i32 9, ptr %14, align 4
  %43 = load i32, ptr %14, align 4
  %44 = atomicrmw max ptr %2, i32 %43 release, align 4
  %45 = icmp sgt i32 %44, %43
  %46 = select i1 %45, i32 %44, i32 %43
  store i32 %46, ptr %15, align 4
  %47 = load i32, ptr %15, align 4
  %48 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %47)
  store i8 9, ptr %16, align 1
  %49 = load i8, ptr %16, align 1
  %50 = atomicrmw umin ptr %5, i8 %49 seq_cst, align 1
  %51 = icmp ult i8 %50, %49
  %52 = select i1 %51, i8 %50, i8 %49
  store i8 %52, ptr %17, align 1
  %53 = load i8, ptr %17, align 1
  %54 = zext i8 %53 to i32
  %55 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %54)
  store i32 1, ptr %18, align 4
  %56 = load i32, ptr %3, align 4
  %57 = load i32, ptr %18, align 4
  %58 = cmpxchg ptr %2, i32 %56, i32 %57 seq_cst acquire, align 4
  %59 = extractvalue { i32, i1 } %58, 0
  %60 = extractvalue { i32, i1 } %58, 1
  br i1 %60, label %62, label %61

61:                                               ; preds = %0
  store i32 %59, ptr %3, align 4
  br label %62

62:                                               ; preds = %61, %0
  %63 = zext i1 %60 to i8
  store i8 %63, ptr %19, align 1
  %64 = load i8, ptr %19, align 1
  %65 = trunc i8 %64 to i1
  %66 = zext i1 %65 to i32
  %67 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %66)
  %68 = load i32, ptr %3, align 4
  store i32 0, ptr %20, align 4
  %69 = load i32, ptr %20, align 4
  %70 = atomicrmw xchg ptr %2, i32 %69 acquire, align 4
  store i32 %70, ptr %21, align 4
  %71 = load i32, ptr %21, align 4
  %72 = icmp eq i32 %68, %71
  %73 = zext i1 %72 to i32
  %74 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %73)
  store float 5.000000e-01, ptr %22, align 4
  %75 = load float, ptr %22, align 4
  %76 = atomicrmw fsub ptr %6, float %75 seq_cst, align 4
  %77 = fsub float %76, %75
  store float %77, ptr %23, align 4
  %78 = load float, ptr %23, align 4
  %79 = fpext float %78 to double
  %80 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, double noundef %79)
  store i64 4, ptr %24, align 8
  %81 = load i64, ptr %24, align 8
  %82 = atomicrmw add ptr %4, i64 %81 seq_cst, align 8
  store i64 %82, ptr %25, align 8
  %83 = load ptr, ptr %25, align 8
  %84 = load i32, ptr %7, align 4
  %85 = atomicrmw xchg ptr %6, i32 %84 seq_cst, align 4
  store i32 %85, ptr %7, align 4
  %86 = load atomic i32, ptr %7 acquire, align 4
  store i32 %86, ptr %6, align 4
  store i8 0, ptr %26, align 1
  %87 = load i8, ptr %26, align 1
  store atomic i8 %87, ptr %5 release, align 1
  %88 = load ptr, ptr %4, align 8
  %89 = getelementptr inbounds i32, ptr %2, i64 1
  %90 = icmp eq ptr %88, %89
  %91 = zext i1 %90 to i32
  %92 = load float, ptr %6, align 4
  %93 = fpext float %92 to double
  %94 = atomicrmw xchg ptr %5, i8 1 acquire, align 1
  %95 = icmp ne i8 %94, 0
  %96 = zext i1 %95 to i32
  %97 = call i32 (ptr, ...) @printf(ptr noundef @.str.2, i32 noundef %91, double noundef %93, i32 noundef %96)
  store atomic i8 0, ptr %5 release, align 1
  fence acquire
  fence syncscope("singlethread") seq_cst
  %98 = load atomic i8, ptr %5 monotonic, align 1
  store i8 %98, ptr %27, align 1
  %99 = load i8, ptr %27, align 1
  %100 = zext i8 %99 to i32
  %101 = add nsw i32 %100, 0
  ret i32 %101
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
