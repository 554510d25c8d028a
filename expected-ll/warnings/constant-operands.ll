; ModuleID = 'c-tests/warnings/constant-operands.c'
source_filename = "c-tests/warnings/constant-operands.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.message = type { i32, [1 x i8] }

@table = dso_local global [4 x i32] zeroinitializer, align 16
@__const.conversions.bytes = private unnamed_addr constant [2 x i8] c"\C8\01", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @operands(i32 noundef %0, ptr noundef %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  store i32 %0, ptr %3, align 4
  store ptr %1, ptr %4, align 8
  %5 = load i32, ptr %3, align 4
  %6 = sdiv i32 %5, 0
  store i32 %6, ptr %3, align 4
  %7 = load i32, ptr %3, align 4
  %8 = srem i32 %7, 0
  %9 = load i32, ptr %3, align 4
  %10 = add nsw i32 %9, %8
  store i32 %10, ptr %3, align 4
  %11 = load i32, ptr %3, align 4
  %12 = shl i32 %11, 32
  %13 = load i32, ptr %3, align 4
  %14 = add nsw i32 %13, %12
  store i32 %14, ptr %3, align 4
  %15 = load i32, ptr %3, align 4
  %16 = ashr i32 %15, -1
  %17 = load i32, ptr %3, align 4
  %18 = add nsw i32 %17, %16
  store i32 %18, ptr %3, align 4
  %19 = load i32, ptr getelementptr inbounds ([4 x i32], ptr @table, i64 0, i64 4), align 16
  %20 = load i32, ptr %3, align 4
  %21 = add nsw i32 %20, %19
  store i32 %21, ptr %3, align 4
  %22 = load i32, ptr getelementptr inbounds ([4 x i32], ptr @table, i64 0, i64 -1), align 4
  %23 = load i32, ptr %3, align 4
  %24 = add nsw i32 %23, %22
  store i32 %24, ptr %3, align 4
  %25 = load i32, ptr %3, align 4
  %26 = add nsw i32 %25, -2147483648
  store i32 %26, ptr %3, align 4
  %27 = load i32, ptr %3, align 4
  %28 = add nsw i32 %27, 0
  store i32 %28, ptr %3, align 4
  %29 = load i32, ptr %3, align 4
  %30 = load ptr, ptr %4, align 8
  %31 = getelementptr inbounds %struct.message, ptr %30, i32 0, i32 1
  %32 = getelementptr inbounds [1 x i8], ptr %31, i64 0, i64 5
  %33 = load i8, ptr %32, align 1
  %34 = sext i8 %33 to i32
  %35 = add nsw i32 %29, %34
  %36 = sext i32 %35 to i64
  %37 = sdiv exact i64 sub (i64 ptrtoint (ptr getelementptr inbounds ([4 x i32], ptr @table, i64 0, i64 4) to i64), i64 ptrtoint (ptr @table to i64)), 4
  %38 = add nsw i64 %36, %37
  %39 = add i64 %38, 4
  %40 = trunc i64 %39 to i32
  ret i32 %40
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @conversions() #0 {
  %1 = alloca i8, align 1
  %2 = alloca i8, align 1
  %3 = alloca i32, align 4
  %4 = alloca [2 x i8], align 1
  %5 = alloca i8, align 1
  store i8 0, ptr %1, align 1
  store i8 -56, ptr %2, align 1
  store i32 2, ptr %3, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %4, ptr align 1 @__const.conversions.bytes, i64 2, i1 false)
  store i8 -1, ptr %5, align 1
  store i8 -1, ptr %1, align 1
  store i32 1000, ptr %3, align 4
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
