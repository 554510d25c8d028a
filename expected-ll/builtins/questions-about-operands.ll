; ModuleID = 'c-tests/builtins/questions-about-operands.c'
source_filename = "c-tests/builtins/questions-about-operands.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.box = type { [10 x i8], i32, [2 x i8] }
%union.either = type { i32 }

@constant = dso_local global [4 x i32] [i32 1, i32 0, i32 1, i32 0], align 16
@chosen = dso_local global i32 7, align 4
@classes = dso_local global [7 x i32] [i32 1, i32 8, i32 5, i32 12, i32 13, i32 4, i32 9], align 16
@sizes = dso_local global [4 x i64] [i64 18, i64 8, i64 4, i64 0], align 16
@.str = private unnamed_addr constant [4 x i8] c"abc\00", align 1
@box = dso_local global %struct.box zeroinitializer, align 4
@either = dso_local global %union.either zeroinitializer, align 4
@variable = dso_local global i32 0, align 4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @later(i32 noundef %0, ptr noundef %1, ptr noundef %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca [8 x i8], align 1
  store i32 %0, ptr %4, align 4
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %8 = load i32, ptr %4, align 4
  %9 = call i1 @llvm.is.constant.i32(i32 %8)
  %10 = zext i1 %9 to i32
  %11 = add nsw i32 %10, 0
  %12 = add nsw i32 %11, 0
  %13 = sext i32 %12 to i64
  %14 = add i64 %13, 7
  %15 = load ptr, ptr %5, align 8
  %16 = call i64 @llvm.objectsize.i64.p0(ptr %15, i1 false, i1 true, i1 false)
  %17 = add i64 %14, %16
  %18 = add i64 %17, 0
  %19 = load ptr, ptr %5, align 8
  %20 = call i64 @llvm.objectsize.i64.p0(ptr %19, i1 true, i1 true, i1 true)
  %21 = add i64 %18, %20
  %22 = add i64 %21, -1
  %23 = add i64 %22, 10
  %24 = load ptr, ptr %6, align 8
  %25 = getelementptr inbounds %struct.box, ptr %24, i32 0, i32 2
  %26 = getelementptr inbounds [2 x i8], ptr %25, i64 0, i64 0
  %27 = call i64 @llvm.objectsize.i64.p0(ptr %26, i1 false, i1 true, i1 false)
  %28 = add i64 %23, %27
  %29 = add i64 %28, 12
  %30 = call i64 @llvm.objectsize.i64.p0(ptr @.str, i1 true, i1 true, i1 false)
  %31 = add i64 %29, %30
  ret i64 %31
}

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare i1 @llvm.is.constant.i32(i32) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.objectsize.i64.p0(ptr, i1 immarg, i1 immarg, i1 immarg) #2

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
