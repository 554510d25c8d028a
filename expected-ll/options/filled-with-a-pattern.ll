; ModuleID = 'c-tests/options/filled-with-a-pattern.c'
source_filename = "c-tests/options/filled-with-a-pattern.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%union.either = type { i32 }
%struct.padded = type { i8, i32, ptr, double, x86_fp80, i8, i8 }
%struct.small = type { i16, [2 x i32] }

@__const.variables.pair = private unnamed_addr constant { double, double } { double 0xFFFFFFFFFFFFFFFF, double 0xFFFFFFFFFFFFFFFF }, align 8
@__const.variables.padded = private unnamed_addr constant { i8, [3 x i8], i32, ptr, double, [8 x i8], x86_fp80, i8, i8, [14 x i8] } { i8 -86, [3 x i8] c"\AA\AA\AA", i32 -1431655766, ptr inttoptr (i64 -6148914691236517206 to ptr), double 0xFFFFFFFFFFFFFFFF, [8 x i8] c"\AA\AA\AA\AA\AA\AA\AA\AA", x86_fp80 0xKFFFFFFFFFFFFFFFFFFFF, i8 -86, i8 -86, [14 x i8] c"\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA" }, align 16
@__const.variables.several = private unnamed_addr constant [3 x { i8, [3 x i8], i32, ptr, double, [8 x i8], x86_fp80, i8, i8, [14 x i8] }] [{ i8, [3 x i8], i32, ptr, double, [8 x i8], x86_fp80, i8, i8, [14 x i8] } { i8 -86, [3 x i8] c"\AA\AA\AA", i32 -1431655766, ptr inttoptr (i64 -6148914691236517206 to ptr), double 0xFFFFFFFFFFFFFFFF, [8 x i8] c"\AA\AA\AA\AA\AA\AA\AA\AA", x86_fp80 0xKFFFFFFFFFFFFFFFFFFFF, i8 -86, i8 -86, [14 x i8] c"\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA" }, { i8, [3 x i8], i32, ptr, double, [8 x i8], x86_fp80, i8, i8, [14 x i8] } { i8 -86, [3 x i8] c"\AA\AA\AA", i32 -1431655766, ptr inttoptr (i64 -6148914691236517206 to ptr), double 0xFFFFFFFFFFFFFFFF, [8 x i8] c"\AA\AA\AA\AA\AA\AA\AA\AA", x86_fp80 0xKFFFFFFFFFFFFFFFFFFFF, i8 -86, i8 -86, [14 x i8] c"\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA" }, { i8, [3 x i8], i32, ptr, double, [8 x i8], x86_fp80, i8, i8, [14 x i8] } { i8 -86, [3 x i8] c"\AA\AA\AA", i32 -1431655766, ptr inttoptr (i64 -6148914691236517206 to ptr), double 0xFFFFFFFFFFFFFFFF, [8 x i8] c"\AA\AA\AA\AA\AA\AA\AA\AA", x86_fp80 0xKFFFFFFFFFFFFFFFFFFFF, i8 -86, i8 -86, [14 x i8] c"\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA" }], align 16
@__const.variables.computed = private unnamed_addr constant { i8, [3 x i8], i32, ptr, double, [8 x i8], x86_fp80, i8, i8, [14 x i8] } { i8 -86, [3 x i8] c"\AA\AA\AA", i32 -1431655766, ptr inttoptr (i64 -6148914691236517206 to ptr), double 0xFFFFFFFFFFFFFFFF, [8 x i8] c"\AA\AA\AA\AA\AA\AA\AA\AA", x86_fp80 0xKFFFFFFFFFFFFFFFFFFFF, i8 -86, i8 -86, [14 x i8] c"\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA" }, align 16
@__const.variables.small = private unnamed_addr constant { i16, [2 x i8], [2 x i32] } { i16 -21846, [2 x i8] c"\AA\AA", [2 x i32] [i32 -1431655766, i32 -1431655766] }, align 4
@__const.variables.known = private unnamed_addr constant { i16, [2 x i8], [2 x i32] } { i16 1, [2 x i8] zeroinitializer, [2 x i32] [i32 2, i32 3] }, align 4
@__const.variables.either = private unnamed_addr constant %union.either { i32 -1431655766 }, align 4
@__const.variables.first = private unnamed_addr constant { i8, [3 x i8] } { i8 1, [3 x i8] c"\AA\AA\AA" }, align 4
@__const.variables.lengths = private unnamed_addr constant [2 x i32] [i32 -1431655766, i32 -1431655766], align 4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @variables(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca float, align 4
  %7 = alloca { double, double }, align 8
  %8 = alloca ptr, align 8
  %9 = alloca %struct.padded, align 16
  %10 = alloca [3 x %struct.padded], align 16
  %11 = alloca %struct.padded, align 16
  %12 = alloca %struct.padded, align 16
  %13 = alloca %struct.small, align 4
  %14 = alloca %struct.small, align 4
  %15 = alloca %union.either, align 4
  %16 = alloca %union.either, align 4
  %17 = alloca [100 x i8], align 16
  %18 = alloca [5000 x i8], align 16
  %19 = alloca [5 x i64], align 16
  %20 = alloca [9 x i64], align 16
  %21 = alloca ptr, align 8
  %22 = alloca i64, align 8
  store i32 %0, ptr %2, align 4
  store i32 -1431655766, ptr %3, align 4, !annotation !6
  %23 = load i32, ptr %2, align 4
  store i32 %23, ptr %4, align 4
  store i32 -1431655766, ptr %5, align 4, !annotation !6
  %24 = load i32, ptr %5, align 4
  store i32 %24, ptr %5, align 4
  store float 0xFFFFFFFFE0000000, ptr %6, align 4, !annotation !6
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 8 @__const.variables.pair, i64 16, i1 false), !annotation !6
  store ptr inttoptr (i64 -6148914691236517206 to ptr), ptr %8, align 8, !annotation !6
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %9, ptr align 16 @__const.variables.padded, i64 64, i1 false), !annotation !6
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %10, ptr align 16 @__const.variables.several, i64 192, i1 false), !annotation !6
  call void @llvm.memset.p0.i64(ptr align 16 %11, i8 0, i64 64, i1 false)
  %25 = getelementptr inbounds { i8, [3 x i8], i32, ptr, double, [8 x i8], x86_fp80, i8, i8, [14 x i8] }, ptr %11, i32 0, i32 0
  store i8 1, ptr %25, align 16
  %26 = getelementptr inbounds { i8, [3 x i8], i32, ptr, double, [8 x i8], x86_fp80, i8, i8, [14 x i8] }, ptr %11, i32 0, i32 2
  store i32 2, ptr %26, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %12, ptr align 16 @__const.variables.computed, i64 64, i1 false), !annotation !6
  call void @llvm.memset.p0.i64(ptr align 16 %12, i8 0, i64 64, i1 false)
  %27 = getelementptr inbounds %struct.padded, ptr %12, i32 0, i32 0
  %28 = load i32, ptr %2, align 4
  %29 = trunc i32 %28 to i8
  store i8 %29, ptr %27, align 16
  %30 = getelementptr inbounds %struct.padded, ptr %12, i32 0, i32 1
  %31 = getelementptr inbounds %struct.padded, ptr %12, i32 0, i32 2
  %32 = getelementptr inbounds %struct.padded, ptr %12, i32 0, i32 3
  %33 = getelementptr inbounds %struct.padded, ptr %12, i32 0, i32 4
  %34 = getelementptr inbounds %struct.padded, ptr %12, i32 0, i32 5
  %35 = getelementptr inbounds %struct.padded, ptr %12, i32 0, i32 6
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %13, ptr align 4 @__const.variables.small, i64 12, i1 false), !annotation !6
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %14, ptr align 4 @__const.variables.known, i64 12, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %15, ptr align 4 @__const.variables.either, i64 4, i1 false), !annotation !6
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %16, ptr align 4 @__const.variables.first, i64 4, i1 false)
  call void @llvm.memset.p0.i64(ptr align 16 %17, i8 -86, i64 100, i1 false), !annotation !6
  call void @llvm.memset.p0.i64(ptr align 16 %18, i8 -86, i64 5000, i1 false), !annotation !6
  call void @llvm.memset.p0.i64(ptr align 16 %19, i8 0, i64 40, i1 false), !annotation !6
  %36 = getelementptr inbounds [5 x i64], ptr %19, i32 0, i32 0
  store i64 -6148914691236517206, ptr %36, align 16, !annotation !6
  %37 = getelementptr inbounds [5 x i64], ptr %19, i32 0, i32 1
  store i64 -6148914691236517206, ptr %37, align 8, !annotation !6
  %38 = getelementptr inbounds [5 x i64], ptr %19, i32 0, i32 2
  store i64 -6148914691236517206, ptr %38, align 16, !annotation !6
  %39 = getelementptr inbounds [5 x i64], ptr %19, i32 0, i32 3
  store i64 -6148914691236517206, ptr %39, align 8, !annotation !6
  %40 = getelementptr inbounds [5 x i64], ptr %19, i32 0, i32 4
  store i64 -6148914691236517206, ptr %40, align 16, !annotation !6
  %41 = load i32, ptr %2, align 4
  %42 = zext i32 %41 to i64
  %43 = call ptr @llvm.stacksave.p0()
  store ptr %43, ptr %21, align 8
  %44 = alloca [2 x i32], i64 %42, align 16
  store i64 %42, ptr %22, align 8
  %45 = icmp eq i64 %42, 0
  br i1 %45, label %53, label %46

46:                                               ; preds = %1
  %47 = mul nuw i64 %42, 8
  %48 = getelementptr inbounds i8, ptr %44, i64 %47
  br label %49

49:                                               ; preds = %49, %46
  %50 = phi ptr [ %44, %46 ], [ %51, %49 ]
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %50, ptr align 4 @__const.variables.lengths, i64 8, i1 false), !annotation !6
  %51 = getelementptr inbounds i8, ptr %50, i64 8
  %52 = icmp eq ptr %51, %48
  br i1 %52, label %53, label %49

53:                                               ; preds = %49, %1
  %54 = load i32, ptr %2, align 4
  %55 = sext i32 %54 to i64
  %56 = alloca i8, i64 %55, align 16
  call void @llvm.memset.p0.i64(ptr align 16 %56, i8 -86, i64 %55, i1 false), !annotation !6
  call void @use(ptr noundef %56)
  %57 = load ptr, ptr %21, align 8
  call void @llvm.stackrestore.p0(ptr %57)
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare ptr @llvm.stacksave.p0() #3

declare void @use(ptr noundef) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.stackrestore.p0(ptr) #3

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { nocallback nofree nosync nounwind willreturn }
attributes #4 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!6 = !{!"auto-init"}
