; ModuleID = 'c-tests/initializers/three-ways-to-fill-a-local.c'
source_filename = "c-tests/initializers/three-ways-to-fill-a-local.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.anon = type { ptr, [10 x i64] }
%struct.anon.0 = type { [6 x i32], i32 }

@__const.main.copied = private unnamed_addr constant [9 x i32] [i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9], align 16
@.str = private unnamed_addr constant [5 x i8] c"name\00", align 1
@__const.main.has_an_address = private unnamed_addr constant %struct.anon { ptr @.str, [10 x i64] zeroinitializer }, align 8
@constinit = private constant [6 x i32] [i32 1, i32 2, i32 3, i32 4, i32 5, i32 0], align 4
@.str.1 = private unnamed_addr constant [13 x i8] c"%d %d %d %s\0A\00", align 1
@.str.2 = private unnamed_addr constant [7 x i8] c"%d %d\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main(i32 noundef %0, ptr noundef %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca [100 x i32], align 16
  %7 = alloca [40 x i8], align 16
  %8 = alloca [9 x i32], align 16
  %9 = alloca %struct.anon, align 8
  %10 = alloca %struct.anon.0, align 4
  %11 = alloca [3 x i32], align 4
  store i32 0, ptr %3, align 4
  store i32 %0, ptr %4, align 4
  store ptr %1, ptr %5, align 8
  call void @llvm.memset.p0.i64(ptr align 16 %6, i8 0, i64 400, i1 false)
  %12 = getelementptr inbounds <{ [51 x i32], [49 x i32] }>, ptr %6, i32 0, i32 0
  %13 = getelementptr inbounds [51 x i32], ptr %12, i32 0, i32 50
  store i32 1, ptr %13, align 8
  call void @llvm.memset.p0.i64(ptr align 16 %7, i8 7, i64 40, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %8, ptr align 16 @__const.main.copied, i64 36, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 8 @__const.main.has_an_address, i64 88, i1 false)
  %14 = getelementptr inbounds %struct.anon.0, ptr %10, i32 0, i32 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %14, ptr align 4 @constinit, i64 24, i1 false)
  %15 = getelementptr inbounds %struct.anon.0, ptr %10, i32 0, i32 1
  %16 = load i32, ptr %4, align 4
  store i32 %16, ptr %15, align 4
  %17 = load i32, ptr %4, align 4
  store i32 %17, ptr %11, align 4
  %18 = getelementptr inbounds i32, ptr %11, i64 1
  %19 = getelementptr inbounds i32, ptr %11, i64 3
  br label %20

20:                                               ; preds = %20, %2
  %21 = phi ptr [ %18, %2 ], [ %22, %20 ]
  store i32 0, ptr %21, align 4
  %22 = getelementptr inbounds i32, ptr %21, i64 1
  %23 = icmp eq ptr %22, %19
  br i1 %23, label %24, label %20

24:                                               ; preds = %20
  %25 = getelementptr inbounds [100 x i32], ptr %6, i64 0, i64 50
  %26 = load i32, ptr %25, align 8
  %27 = getelementptr inbounds [40 x i8], ptr %7, i64 0, i64 39
  %28 = load i8, ptr %27, align 1
  %29 = sext i8 %28 to i32
  %30 = getelementptr inbounds [9 x i32], ptr %8, i64 0, i64 8
  %31 = load i32, ptr %30, align 16
  %32 = getelementptr inbounds %struct.anon, ptr %9, i32 0, i32 0
  %33 = load ptr, ptr %32, align 8
  %34 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %26, i32 noundef %29, i32 noundef %31, ptr noundef %33)
  %35 = getelementptr inbounds %struct.anon.0, ptr %10, i32 0, i32 0
  %36 = getelementptr inbounds [6 x i32], ptr %35, i64 0, i64 4
  %37 = load i32, ptr %36, align 4
  %38 = getelementptr inbounds [3 x i32], ptr %11, i64 0, i64 2
  %39 = load i32, ptr %38, align 4
  %40 = call i32 (ptr, ...) @printf(ptr noundef @.str.2, i32 noundef %37, i32 noundef %39)
  %41 = load i32, ptr %3, align 4
  ret i32 %41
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
