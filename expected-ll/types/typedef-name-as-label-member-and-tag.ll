; ModuleID = 'c-tests/types/typedef-name-as-label-member-and-tag.c'
source_filename = "c-tests/types/typedef-name-as-label-member-and-tag.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.named = type { i8, [3 x i8] }
%struct.unnamed = type { i8, [3 x i8] }
%struct.step = type { i16, i16 }

@__const.main.n = private unnamed_addr constant %struct.named { i8 41, [3 x i8] undef }, align 4
@__const.main.u = private unnamed_addr constant %struct.unnamed { i8 -112, [3 x i8] undef }, align 4
@.str = private unnamed_addr constant [15 x i8] c"%d %d %zu %zu\0A\00", align 1
@.str.1 = private unnamed_addr constant [10 x i8] c"%d %d %d\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.step, align 2
  %3 = alloca ptr, align 8
  %4 = alloca %struct.named, align 4
  %5 = alloca %struct.unnamed, align 4
  %6 = alloca i16, align 2
  store i32 0, ptr %1, align 4
  call void @llvm.memset.p0.i64(ptr align 2 %2, i8 0, i64 4, i1 false)
  store ptr %2, ptr %3, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %4, ptr align 4 @__const.main.n, i64 4, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %5, ptr align 4 @__const.main.u, i64 4, i1 false)
  br label %7

7:                                                ; preds = %21, %0
  %8 = load ptr, ptr %3, align 8
  %9 = getelementptr inbounds %struct.step, ptr %8, i32 0, i32 0
  %10 = load i16, ptr %9, align 2
  %11 = add i16 %10, 1
  store i16 %11, ptr %9, align 2
  %12 = getelementptr inbounds %struct.step, ptr %2, i32 0, i32 1
  %13 = load i16, ptr %12, align 2
  %14 = sext i16 %13 to i32
  %15 = add nsw i32 %14, 10
  %16 = trunc i32 %15 to i16
  store i16 %16, ptr %12, align 2
  %17 = getelementptr inbounds %struct.step, ptr %2, i32 0, i32 0
  %18 = load i16, ptr %17, align 2
  %19 = sext i16 %18 to i32
  %20 = icmp slt i32 %19, 3
  br i1 %20, label %21, label %22

21:                                               ; preds = %7
  br label %7

22:                                               ; preds = %7
  %23 = getelementptr inbounds %struct.step, ptr %2, i32 0, i32 0
  %24 = load i16, ptr %23, align 2
  store i16 %24, ptr %6, align 2
  %25 = load i16, ptr %6, align 2
  %26 = sext i16 %25 to i32
  %27 = getelementptr inbounds %struct.step, ptr %2, i32 0, i32 1
  %28 = load i16, ptr %27, align 2
  %29 = sext i16 %28 to i32
  %30 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %26, i32 noundef %29, i64 noundef 2, i64 noundef 4)
  %31 = load i8, ptr %4, align 4
  %32 = and i8 %31, 15
  %33 = zext i8 %32 to i32
  %34 = load i8, ptr %4, align 4
  %35 = lshr i8 %34, 4
  %36 = zext i8 %35 to i32
  %37 = load i8, ptr %5, align 4
  %38 = lshr i8 %37, 4
  %39 = zext i8 %38 to i32
  %40 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %33, i32 noundef %36, i32 noundef %39)
  ret i32 0
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #2

declare i32 @printf(ptr noundef, ...) #3

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
