; ModuleID = 'c-tests/abi/long-double-aggregates.c'
source_filename = "c-tests/abi/long-double-aggregates.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.boxed = type { %struct.anon }
%struct.anon = type { x86_fp80 }
%union.overlaid = type { x86_fp80 }
%struct.tagged = type { i8, x86_fp80 }

@__const.main.b = private unnamed_addr constant %struct.boxed { %struct.anon { x86_fp80 0xK40098000000000000001 } }, align 16
@.str = private unnamed_addr constant [5 x i8] c"%La\0A\00", align 1
@.str.1 = private unnamed_addr constant [12 x i8] c"%c %La %zu\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local x86_fp80 @halve(ptr noundef byval(%struct.boxed) align 16 %0) #0 {
  %2 = alloca %struct.boxed, align 16
  %3 = getelementptr inbounds %struct.boxed, ptr %0, i32 0, i32 0
  %4 = getelementptr inbounds %struct.anon, ptr %3, i32 0, i32 0
  %5 = load x86_fp80, ptr %4, align 16
  %6 = fdiv x86_fp80 %5, 0xK40008000000000000000
  store x86_fp80 %6, ptr %4, align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %2, ptr align 16 %0, i64 16, i1 false)
  %7 = getelementptr inbounds %struct.boxed, ptr %2, i32 0, i32 0
  %8 = load x86_fp80, ptr %7, align 16
  ret x86_fp80 %8
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @negate(ptr dead_on_unwind noalias writable sret(%union.overlaid) align 16 %0, ptr noundef byval(%union.overlaid) align 16 %1) #0 {
  %3 = load x86_fp80, ptr %1, align 16
  %4 = fneg x86_fp80 %3
  store x86_fp80 %4, ptr %1, align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %0, ptr align 16 %1, i64 16, i1 false)
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @after_odd_slot(ptr dead_on_unwind noalias writable sret(%struct.tagged) align 16 %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, ptr noundef byval(%struct.boxed) align 16 %7, i32 noundef %8) #0 {
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  store i32 %1, ptr %10, align 4
  store i32 %2, ptr %11, align 4
  store i32 %3, ptr %12, align 4
  store i32 %4, ptr %13, align 4
  store i32 %5, ptr %14, align 4
  store i32 %6, ptr %15, align 4
  store i32 %8, ptr %16, align 4
  %17 = getelementptr inbounds %struct.tagged, ptr %0, i32 0, i32 0
  store i8 116, ptr %17, align 16
  %18 = getelementptr inbounds %struct.tagged, ptr %0, i32 0, i32 1
  %19 = getelementptr inbounds %struct.boxed, ptr %7, i32 0, i32 0
  %20 = getelementptr inbounds %struct.anon, ptr %19, i32 0, i32 0
  %21 = load x86_fp80, ptr %20, align 16
  %22 = load i32, ptr %10, align 4
  %23 = sitofp i32 %22 to x86_fp80
  %24 = fadd x86_fp80 %21, %23
  %25 = load i32, ptr %11, align 4
  %26 = sitofp i32 %25 to x86_fp80
  %27 = fadd x86_fp80 %24, %26
  %28 = load i32, ptr %12, align 4
  %29 = sitofp i32 %28 to x86_fp80
  %30 = fadd x86_fp80 %27, %29
  %31 = load i32, ptr %13, align 4
  %32 = sitofp i32 %31 to x86_fp80
  %33 = fadd x86_fp80 %30, %32
  %34 = load i32, ptr %14, align 4
  %35 = sitofp i32 %34 to x86_fp80
  %36 = fadd x86_fp80 %33, %35
  %37 = load i32, ptr %15, align 4
  %38 = sitofp i32 %37 to x86_fp80
  %39 = fadd x86_fp80 %36, %38
  %40 = load i32, ptr %16, align 4
  %41 = sitofp i32 %40 to x86_fp80
  %42 = fadd x86_fp80 %39, %41
  store x86_fp80 %42, ptr %18, align 16
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.boxed, align 16
  %3 = alloca i32, align 4
  %4 = alloca %struct.boxed, align 16
  %5 = alloca %struct.boxed, align 16
  %6 = alloca %struct.boxed, align 16
  %7 = alloca %union.overlaid, align 16
  %8 = alloca %union.overlaid, align 16
  %9 = alloca %struct.tagged, align 16
  store i32 0, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %2, ptr align 16 @__const.main.b, i64 16, i1 false)
  store i32 0, ptr %3, align 4
  br label %10

10:                                               ; preds = %16, %0
  %11 = load i32, ptr %3, align 4
  %12 = icmp slt i32 %11, 12
  br i1 %12, label %13, label %19

13:                                               ; preds = %10
  %14 = call x86_fp80 @halve(ptr noundef byval(%struct.boxed) align 16 %2)
  %15 = getelementptr inbounds %struct.boxed, ptr %4, i32 0, i32 0
  store x86_fp80 %14, ptr %15, align 16
  br label %16

16:                                               ; preds = %13
  %17 = load i32, ptr %3, align 4
  %18 = add nsw i32 %17, 1
  store i32 %18, ptr %3, align 4
  br label %10, !llvm.loop !6

19:                                               ; preds = %10
  %20 = call x86_fp80 @halve(ptr noundef byval(%struct.boxed) align 16 %2)
  %21 = getelementptr inbounds %struct.boxed, ptr %5, i32 0, i32 0
  store x86_fp80 %20, ptr %21, align 16
  %22 = call x86_fp80 @halve(ptr noundef byval(%struct.boxed) align 16 %5)
  %23 = getelementptr inbounds %struct.boxed, ptr %6, i32 0, i32 0
  store x86_fp80 %22, ptr %23, align 16
  %24 = getelementptr inbounds %struct.boxed, ptr %6, i32 0, i32 0
  %25 = getelementptr inbounds %struct.anon, ptr %24, i32 0, i32 0
  %26 = load x86_fp80, ptr %25, align 16
  %27 = call i32 (ptr, ...) @printf(ptr noundef @.str, x86_fp80 noundef %26)
  %28 = getelementptr inbounds %struct.boxed, ptr %2, i32 0, i32 0
  %29 = getelementptr inbounds %struct.anon, ptr %28, i32 0, i32 0
  %30 = load x86_fp80, ptr %29, align 16
  store x86_fp80 %30, ptr %7, align 16
  call void @negate(ptr dead_on_unwind writable sret(%union.overlaid) align 16 %8, ptr noundef byval(%union.overlaid) align 16 %7)
  %31 = load x86_fp80, ptr %8, align 16
  %32 = call i32 (ptr, ...) @printf(ptr noundef @.str, x86_fp80 noundef %31)
  call void @after_odd_slot(ptr dead_on_unwind writable sret(%struct.tagged) align 16 %9, i32 noundef 1, i32 noundef 2, i32 noundef 3, i32 noundef 4, i32 noundef 5, i32 noundef 6, ptr noundef byval(%struct.boxed) align 16 %2, i32 noundef 7)
  %33 = getelementptr inbounds %struct.tagged, ptr %9, i32 0, i32 0
  %34 = load i8, ptr %33, align 16
  %35 = sext i8 %34 to i32
  %36 = getelementptr inbounds %struct.tagged, ptr %9, i32 0, i32 1
  %37 = load x86_fp80, ptr %36, align 16
  %38 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %35, x86_fp80 noundef %37, i64 noundef 32)
  ret i32 0
}

declare i32 @printf(ptr noundef, ...) #2

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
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
