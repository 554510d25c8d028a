; ModuleID = 'c-tests/options/filled-piecewise.c'
source_filename = "c-tests/options/filled-piecewise.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.padded = type { i8, i32, ptr, double, x86_fp80, i8, i8 }
%struct.small = type { i16, [2 x i32] }
%union.either = type { i32 }

@__const.variables.several = private unnamed_addr constant [3 x { i8, [3 x i8], i32, ptr, double, [8 x i8], x86_fp80, i8, i8, [14 x i8] }] [{ i8, [3 x i8], i32, ptr, double, [8 x i8], x86_fp80, i8, i8, [14 x i8] } { i8 -86, [3 x i8] c"\AA\AA\AA", i32 -1431655766, ptr inttoptr (i64 -6148914691236517206 to ptr), double 0xFFFFFFFFFFFFFFFF, [8 x i8] c"\AA\AA\AA\AA\AA\AA\AA\AA", x86_fp80 0xKFFFFFFFFFFFFFFFFFFFF, i8 -86, i8 -86, [14 x i8] c"\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA" }, { i8, [3 x i8], i32, ptr, double, [8 x i8], x86_fp80, i8, i8, [14 x i8] } { i8 -86, [3 x i8] c"\AA\AA\AA", i32 -1431655766, ptr inttoptr (i64 -6148914691236517206 to ptr), double 0xFFFFFFFFFFFFFFFF, [8 x i8] c"\AA\AA\AA\AA\AA\AA\AA\AA", x86_fp80 0xKFFFFFFFFFFFFFFFFFFFF, i8 -86, i8 -86, [14 x i8] c"\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA" }, { i8, [3 x i8], i32, ptr, double, [8 x i8], x86_fp80, i8, i8, [14 x i8] } { i8 -86, [3 x i8] c"\AA\AA\AA", i32 -1431655766, ptr inttoptr (i64 -6148914691236517206 to ptr), double 0xFFFFFFFFFFFFFFFF, [8 x i8] c"\AA\AA\AA\AA\AA\AA\AA\AA", x86_fp80 0xKFFFFFFFFFFFFFFFFFFFF, i8 -86, i8 -86, [14 x i8] c"\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA\AA" }], align 16
@__const.variables.lengths = private unnamed_addr constant [2 x i32] [i32 -1431655766, i32 -1431655766], align 4

; Function Attrs: nounwind uwtable
define dso_local void @variables(i32 noundef %0) #0 !dbg !9 {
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
  store i32 %0, ptr %2, align 4, !tbaa !86
    #dbg_declare(ptr %2, !15, !DIExpression(), !90)
  call void @llvm.lifetime.start.p0(i64 4, ptr %3) #6, !dbg !91
    #dbg_declare(ptr %3, !16, !DIExpression(), !92)
  store i32 -1431655766, ptr %3, align 4, !dbg !92, !annotation !93
  call void @llvm.lifetime.start.p0(i64 4, ptr %4) #6, !dbg !91
    #dbg_declare(ptr %4, !17, !DIExpression(), !94)
  %23 = load i32, ptr %2, align 4, !dbg !95, !tbaa !86
  store i32 %23, ptr %4, align 4, !dbg !94, !tbaa !86
  call void @llvm.lifetime.start.p0(i64 4, ptr %5) #6, !dbg !91
    #dbg_declare(ptr %5, !18, !DIExpression(), !96)
  store i32 -1431655766, ptr %5, align 4, !dbg !96, !annotation !93
  %24 = load i32, ptr %5, align 4, !dbg !97, !tbaa !86
  store i32 %24, ptr %5, align 4, !dbg !96, !tbaa !86
  call void @llvm.lifetime.start.p0(i64 4, ptr %6) #6, !dbg !98
    #dbg_declare(ptr %6, !19, !DIExpression(), !99)
  store float 0xFFFFFFFFE0000000, ptr %6, align 4, !dbg !99, !annotation !93
  call void @llvm.lifetime.start.p0(i64 16, ptr %7) #6, !dbg !100
    #dbg_declare(ptr %7, !21, !DIExpression(), !101)
  %25 = getelementptr inbounds i8, ptr %7, i64 0, !dbg !101
  store double 0xFFFFFFFFFFFFFFFF, ptr %25, align 8, !dbg !101, !annotation !93
  %26 = getelementptr inbounds i8, ptr %7, i64 8, !dbg !101
  store double 0xFFFFFFFFFFFFFFFF, ptr %26, align 8, !dbg !101, !annotation !93
  call void @llvm.lifetime.start.p0(i64 8, ptr %8) #6, !dbg !102
    #dbg_declare(ptr %8, !23, !DIExpression(), !103)
  store ptr inttoptr (i64 -6148914691236517206 to ptr), ptr %8, align 8, !dbg !103, !annotation !93
  call void @llvm.lifetime.start.p0(i64 64, ptr %9) #6, !dbg !104
    #dbg_declare(ptr %9, !27, !DIExpression(), !105)
  %27 = getelementptr inbounds i8, ptr %9, i64 0, !dbg !105
  store i8 -86, ptr %27, align 16, !dbg !105, !annotation !93
  %28 = getelementptr inbounds i8, ptr %9, i64 1, !dbg !105
  %29 = getelementptr i8, ptr %28, i64 0, !dbg !105
  store i8 -86, ptr %29, align 1, !dbg !105, !annotation !93
  %30 = getelementptr i8, ptr %28, i64 1, !dbg !105
  store i8 -86, ptr %30, align 1, !dbg !105, !annotation !93
  %31 = getelementptr i8, ptr %28, i64 2, !dbg !105
  store i8 -86, ptr %31, align 1, !dbg !105, !annotation !93
  %32 = getelementptr inbounds i8, ptr %9, i64 4, !dbg !105
  store i32 -1431655766, ptr %32, align 4, !dbg !105, !annotation !93
  %33 = getelementptr inbounds i8, ptr %9, i64 8, !dbg !105
  store ptr inttoptr (i64 -6148914691236517206 to ptr), ptr %33, align 8, !dbg !105, !annotation !93
  %34 = getelementptr inbounds i8, ptr %9, i64 16, !dbg !105
  store double 0xFFFFFFFFFFFFFFFF, ptr %34, align 16, !dbg !105, !annotation !93
  %35 = getelementptr inbounds i8, ptr %9, i64 24, !dbg !105
  %36 = getelementptr i8, ptr %35, i64 0, !dbg !105
  store i8 -86, ptr %36, align 8, !dbg !105, !annotation !93
  %37 = getelementptr i8, ptr %35, i64 1, !dbg !105
  store i8 -86, ptr %37, align 1, !dbg !105, !annotation !93
  %38 = getelementptr i8, ptr %35, i64 2, !dbg !105
  store i8 -86, ptr %38, align 2, !dbg !105, !annotation !93
  %39 = getelementptr i8, ptr %35, i64 3, !dbg !105
  store i8 -86, ptr %39, align 1, !dbg !105, !annotation !93
  %40 = getelementptr i8, ptr %35, i64 4, !dbg !105
  store i8 -86, ptr %40, align 4, !dbg !105, !annotation !93
  %41 = getelementptr i8, ptr %35, i64 5, !dbg !105
  store i8 -86, ptr %41, align 1, !dbg !105, !annotation !93
  %42 = getelementptr i8, ptr %35, i64 6, !dbg !105
  store i8 -86, ptr %42, align 2, !dbg !105, !annotation !93
  %43 = getelementptr i8, ptr %35, i64 7, !dbg !105
  store i8 -86, ptr %43, align 1, !dbg !105, !annotation !93
  %44 = getelementptr inbounds i8, ptr %9, i64 32, !dbg !105
  store x86_fp80 0xKFFFFFFFFFFFFFFFFFFFF, ptr %44, align 16, !dbg !105, !annotation !93
  %45 = getelementptr inbounds i8, ptr %9, i64 48, !dbg !105
  store i8 -86, ptr %45, align 16, !dbg !105, !annotation !93
  %46 = getelementptr inbounds i8, ptr %9, i64 49, !dbg !105
  store i8 -86, ptr %46, align 1, !dbg !105, !annotation !93
  %47 = getelementptr inbounds i8, ptr %9, i64 50, !dbg !105
  %48 = getelementptr i8, ptr %47, i64 0, !dbg !105
  store i8 -86, ptr %48, align 2, !dbg !105, !annotation !93
  %49 = getelementptr i8, ptr %47, i64 1, !dbg !105
  store i8 -86, ptr %49, align 1, !dbg !105, !annotation !93
  %50 = getelementptr i8, ptr %47, i64 2, !dbg !105
  store i8 -86, ptr %50, align 2, !dbg !105, !annotation !93
  %51 = getelementptr i8, ptr %47, i64 3, !dbg !105
  store i8 -86, ptr %51, align 1, !dbg !105, !annotation !93
  %52 = getelementptr i8, ptr %47, i64 4, !dbg !105
  store i8 -86, ptr %52, align 2, !dbg !105, !annotation !93
  %53 = getelementptr i8, ptr %47, i64 5, !dbg !105
  store i8 -86, ptr %53, align 1, !dbg !105, !annotation !93
  %54 = getelementptr i8, ptr %47, i64 6, !dbg !105
  store i8 -86, ptr %54, align 2, !dbg !105, !annotation !93
  %55 = getelementptr i8, ptr %47, i64 7, !dbg !105
  store i8 -86, ptr %55, align 1, !dbg !105, !annotation !93
  %56 = getelementptr i8, ptr %47, i64 8, !dbg !105
  store i8 -86, ptr %56, align 2, !dbg !105, !annotation !93
  %57 = getelementptr i8, ptr %47, i64 9, !dbg !105
  store i8 -86, ptr %57, align 1, !dbg !105, !annotation !93
  %58 = getelementptr i8, ptr %47, i64 10, !dbg !105
  store i8 -86, ptr %58, align 2, !dbg !105, !annotation !93
  %59 = getelementptr i8, ptr %47, i64 11, !dbg !105
  store i8 -86, ptr %59, align 1, !dbg !105, !annotation !93
  %60 = getelementptr i8, ptr %47, i64 12, !dbg !105
  store i8 -86, ptr %60, align 2, !dbg !105, !annotation !93
  %61 = getelementptr i8, ptr %47, i64 13, !dbg !105
  store i8 -86, ptr %61, align 1, !dbg !105, !annotation !93
  call void @llvm.lifetime.start.p0(i64 192, ptr %10) #6, !dbg !104
    #dbg_declare(ptr %10, !41, !DIExpression(), !106)
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %10, ptr align 16 @__const.variables.several, i64 192, i1 false), !dbg !106, !annotation !93
  call void @llvm.lifetime.start.p0(i64 64, ptr %11) #6, !dbg !104
    #dbg_declare(ptr %11, !45, !DIExpression(), !107)
  call void @llvm.memset.p0.i64(ptr align 16 %11, i8 0, i64 64, i1 false), !dbg !107
  %62 = getelementptr inbounds { i8, [3 x i8], i32, ptr, double, [8 x i8], x86_fp80, i8, i8, [14 x i8] }, ptr %11, i32 0, i32 0, !dbg !107
  store i8 1, ptr %62, align 16, !dbg !107
  %63 = getelementptr inbounds { i8, [3 x i8], i32, ptr, double, [8 x i8], x86_fp80, i8, i8, [14 x i8] }, ptr %11, i32 0, i32 2, !dbg !107
  store i32 2, ptr %63, align 4, !dbg !107
  call void @llvm.lifetime.start.p0(i64 64, ptr %12) #6, !dbg !104
    #dbg_declare(ptr %12, !46, !DIExpression(), !108)
  %64 = getelementptr inbounds i8, ptr %12, i64 0, !dbg !108
  store i8 -86, ptr %64, align 16, !dbg !108, !annotation !93
  %65 = getelementptr inbounds i8, ptr %12, i64 1, !dbg !108
  %66 = getelementptr i8, ptr %65, i64 0, !dbg !108
  store i8 -86, ptr %66, align 1, !dbg !108, !annotation !93
  %67 = getelementptr i8, ptr %65, i64 1, !dbg !108
  store i8 -86, ptr %67, align 1, !dbg !108, !annotation !93
  %68 = getelementptr i8, ptr %65, i64 2, !dbg !108
  store i8 -86, ptr %68, align 1, !dbg !108, !annotation !93
  %69 = getelementptr inbounds i8, ptr %12, i64 4, !dbg !108
  store i32 -1431655766, ptr %69, align 4, !dbg !108, !annotation !93
  %70 = getelementptr inbounds i8, ptr %12, i64 8, !dbg !108
  store ptr inttoptr (i64 -6148914691236517206 to ptr), ptr %70, align 8, !dbg !108, !annotation !93
  %71 = getelementptr inbounds i8, ptr %12, i64 16, !dbg !108
  store double 0xFFFFFFFFFFFFFFFF, ptr %71, align 16, !dbg !108, !annotation !93
  %72 = getelementptr inbounds i8, ptr %12, i64 24, !dbg !108
  %73 = getelementptr i8, ptr %72, i64 0, !dbg !108
  store i8 -86, ptr %73, align 8, !dbg !108, !annotation !93
  %74 = getelementptr i8, ptr %72, i64 1, !dbg !108
  store i8 -86, ptr %74, align 1, !dbg !108, !annotation !93
  %75 = getelementptr i8, ptr %72, i64 2, !dbg !108
  store i8 -86, ptr %75, align 2, !dbg !108, !annotation !93
  %76 = getelementptr i8, ptr %72, i64 3, !dbg !108
  store i8 -86, ptr %76, align 1, !dbg !108, !annotation !93
  %77 = getelementptr i8, ptr %72, i64 4, !dbg !108
  store i8 -86, ptr %77, align 4, !dbg !108, !annotation !93
  %78 = getelementptr i8, ptr %72, i64 5, !dbg !108
  store i8 -86, ptr %78, align 1, !dbg !108, !annotation !93
  %79 = getelementptr i8, ptr %72, i64 6, !dbg !108
  store i8 -86, ptr %79, align 2, !dbg !108, !annotation !93
  %80 = getelementptr i8, ptr %72, i64 7, !dbg !108
  store i8 -86, ptr %80, align 1, !dbg !108, !annotation !93
  %81 = getelementptr inbounds i8, ptr %12, i64 32, !dbg !108
  store x86_fp80 0xKFFFFFFFFFFFFFFFFFFFF, ptr %81, align 16, !dbg !108, !annotation !93
  %82 = getelementptr inbounds i8, ptr %12, i64 48, !dbg !108
  store i8 -86, ptr %82, align 16, !dbg !108, !annotation !93
  %83 = getelementptr inbounds i8, ptr %12, i64 49, !dbg !108
  store i8 -86, ptr %83, align 1, !dbg !108, !annotation !93
  %84 = getelementptr inbounds i8, ptr %12, i64 50, !dbg !108
  %85 = getelementptr i8, ptr %84, i64 0, !dbg !108
  store i8 -86, ptr %85, align 2, !dbg !108, !annotation !93
  %86 = getelementptr i8, ptr %84, i64 1, !dbg !108
  store i8 -86, ptr %86, align 1, !dbg !108, !annotation !93
  %87 = getelementptr i8, ptr %84, i64 2, !dbg !108
  store i8 -86, ptr %87, align 2, !dbg !108, !annotation !93
  %88 = getelementptr i8, ptr %84, i64 3, !dbg !108
  store i8 -86, ptr %88, align 1, !dbg !108, !annotation !93
  %89 = getelementptr i8, ptr %84, i64 4, !dbg !108
  store i8 -86, ptr %89, align 2, !dbg !108, !annotation !93
  %90 = getelementptr i8, ptr %84, i64 5, !dbg !108
  store i8 -86, ptr %90, align 1, !dbg !108, !annotation !93
  %91 = getelementptr i8, ptr %84, i64 6, !dbg !108
  store i8 -86, ptr %91, align 2, !dbg !108, !annotation !93
  %92 = getelementptr i8, ptr %84, i64 7, !dbg !108
  store i8 -86, ptr %92, align 1, !dbg !108, !annotation !93
  %93 = getelementptr i8, ptr %84, i64 8, !dbg !108
  store i8 -86, ptr %93, align 2, !dbg !108, !annotation !93
  %94 = getelementptr i8, ptr %84, i64 9, !dbg !108
  store i8 -86, ptr %94, align 1, !dbg !108, !annotation !93
  %95 = getelementptr i8, ptr %84, i64 10, !dbg !108
  store i8 -86, ptr %95, align 2, !dbg !108, !annotation !93
  %96 = getelementptr i8, ptr %84, i64 11, !dbg !108
  store i8 -86, ptr %96, align 1, !dbg !108, !annotation !93
  %97 = getelementptr i8, ptr %84, i64 12, !dbg !108
  store i8 -86, ptr %97, align 2, !dbg !108, !annotation !93
  %98 = getelementptr i8, ptr %84, i64 13, !dbg !108
  store i8 -86, ptr %98, align 1, !dbg !108, !annotation !93
  call void @llvm.memset.p0.i64(ptr align 16 %12, i8 0, i64 64, i1 false), !dbg !108
  %99 = getelementptr inbounds %struct.padded, ptr %12, i32 0, i32 0, !dbg !109
  %100 = load i32, ptr %2, align 4, !dbg !110, !tbaa !86
  %101 = trunc i32 %100 to i8, !dbg !110
  store i8 %101, ptr %99, align 16, !dbg !109, !tbaa !111
  %102 = getelementptr inbounds %struct.padded, ptr %12, i32 0, i32 1, !dbg !109
  %103 = getelementptr inbounds %struct.padded, ptr %12, i32 0, i32 2, !dbg !109
  %104 = getelementptr inbounds %struct.padded, ptr %12, i32 0, i32 3, !dbg !109
  %105 = getelementptr inbounds %struct.padded, ptr %12, i32 0, i32 4, !dbg !109
  %106 = getelementptr inbounds %struct.padded, ptr %12, i32 0, i32 5, !dbg !109
  %107 = getelementptr inbounds %struct.padded, ptr %12, i32 0, i32 6, !dbg !109
  call void @llvm.lifetime.start.p0(i64 12, ptr %13) #6, !dbg !117
    #dbg_declare(ptr %13, !47, !DIExpression(), !118)
  %108 = getelementptr inbounds i8, ptr %13, i64 0, !dbg !118
  store i16 -21846, ptr %108, align 4, !dbg !118, !annotation !93
  %109 = getelementptr inbounds i8, ptr %13, i64 2, !dbg !118
  %110 = getelementptr i8, ptr %109, i64 0, !dbg !118
  store i8 -86, ptr %110, align 2, !dbg !118, !annotation !93
  %111 = getelementptr i8, ptr %109, i64 1, !dbg !118
  store i8 -86, ptr %111, align 1, !dbg !118, !annotation !93
  %112 = getelementptr inbounds i8, ptr %13, i64 4, !dbg !118
  %113 = getelementptr i32, ptr %112, i64 0, !dbg !118
  store i32 -1431655766, ptr %113, align 4, !dbg !118, !annotation !93
  %114 = getelementptr i32, ptr %112, i64 1, !dbg !118
  store i32 -1431655766, ptr %114, align 4, !dbg !118, !annotation !93
  call void @llvm.lifetime.start.p0(i64 12, ptr %14) #6, !dbg !117
    #dbg_declare(ptr %14, !56, !DIExpression(), !119)
  %115 = getelementptr inbounds i8, ptr %14, i64 0, !dbg !119
  store i16 1, ptr %115, align 4, !dbg !119
  %116 = getelementptr inbounds i8, ptr %14, i64 2, !dbg !119
  call void @llvm.memset.p0.i64(ptr align 2 %116, i8 0, i64 2, i1 false), !dbg !119
  %117 = getelementptr inbounds i8, ptr %14, i64 4, !dbg !119
  %118 = getelementptr i32, ptr %117, i64 0, !dbg !119
  store i32 2, ptr %118, align 4, !dbg !119
  %119 = getelementptr i32, ptr %117, i64 1, !dbg !119
  store i32 3, ptr %119, align 4, !dbg !119
  call void @llvm.lifetime.start.p0(i64 4, ptr %15) #6, !dbg !120
    #dbg_declare(ptr %15, !57, !DIExpression(), !121)
  %120 = getelementptr inbounds i8, ptr %15, i64 0, !dbg !121
  store i32 -1431655766, ptr %120, align 4, !dbg !121, !annotation !93
  call void @llvm.lifetime.start.p0(i64 4, ptr %16) #6, !dbg !120
    #dbg_declare(ptr %16, !62, !DIExpression(), !122)
  %121 = getelementptr inbounds i8, ptr %16, i64 0, !dbg !122
  store i8 1, ptr %121, align 4, !dbg !122
  %122 = getelementptr inbounds i8, ptr %16, i64 1, !dbg !122
  %123 = getelementptr i8, ptr %122, i64 0, !dbg !122
  store i8 -86, ptr %123, align 1, !dbg !122
  %124 = getelementptr i8, ptr %122, i64 1, !dbg !122
  store i8 -86, ptr %124, align 1, !dbg !122
  %125 = getelementptr i8, ptr %122, i64 2, !dbg !122
  store i8 -86, ptr %125, align 1, !dbg !122
  call void @llvm.lifetime.start.p0(i64 100, ptr %17) #6, !dbg !123
    #dbg_declare(ptr %17, !63, !DIExpression(), !124)
  call void @llvm.memset.p0.i64(ptr align 16 %17, i8 -86, i64 100, i1 false), !dbg !124, !annotation !93
  call void @llvm.lifetime.start.p0(i64 5000, ptr %18) #6, !dbg !123
    #dbg_declare(ptr %18, !67, !DIExpression(), !125)
  call void @llvm.memset.p0.i64(ptr align 16 %18, i8 -86, i64 5000, i1 false), !dbg !125, !annotation !93
  call void @llvm.lifetime.start.p0(i64 40, ptr %19) #6, !dbg !126
    #dbg_declare(ptr %19, !71, !DIExpression(), !127)
  call void @llvm.memset.p0.i64(ptr align 16 %19, i8 0, i64 40, i1 false), !dbg !127, !annotation !93
  %126 = getelementptr inbounds [5 x i64], ptr %19, i32 0, i32 0, !dbg !127
  store i64 -6148914691236517206, ptr %126, align 16, !dbg !127, !annotation !93
  %127 = getelementptr inbounds [5 x i64], ptr %19, i32 0, i32 1, !dbg !127
  store i64 -6148914691236517206, ptr %127, align 8, !dbg !127, !annotation !93
  %128 = getelementptr inbounds [5 x i64], ptr %19, i32 0, i32 2, !dbg !127
  store i64 -6148914691236517206, ptr %128, align 16, !dbg !127, !annotation !93
  %129 = getelementptr inbounds [5 x i64], ptr %19, i32 0, i32 3, !dbg !127
  store i64 -6148914691236517206, ptr %129, align 8, !dbg !127, !annotation !93
  %130 = getelementptr inbounds [5 x i64], ptr %19, i32 0, i32 4, !dbg !127
  store i64 -6148914691236517206, ptr %130, align 16, !dbg !127, !annotation !93
  call void @llvm.lifetime.start.p0(i64 72, ptr %20) #6, !dbg !126
    #dbg_declare(ptr %20, !76, !DIExpression(), !128)
  %131 = load i32, ptr %2, align 4, !dbg !129, !tbaa !86
  %132 = zext i32 %131 to i64, !dbg !130
  %133 = call ptr @llvm.stacksave.p0(), !dbg !130
  store ptr %133, ptr %21, align 8, !dbg !130
  %134 = alloca [2 x i32], i64 %132, align 16, !dbg !130
  store i64 %132, ptr %22, align 8, !dbg !130
    #dbg_declare(ptr %22, !80, !DIExpression(), !131)
    #dbg_declare(ptr %134, !82, !DIExpression(), !132)
  %135 = icmp eq i64 %132, 0, !dbg !132
  br i1 %135, label %143, label %136, !dbg !132

136:                                              ; preds = %1
  %137 = mul nuw i64 %132, 8, !dbg !132
  %138 = getelementptr inbounds i8, ptr %134, i64 %137, !dbg !132
  br label %139, !dbg !132

139:                                              ; preds = %139, %136
  %140 = phi ptr [ %134, %136 ], [ %141, %139 ], !dbg !132
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %140, ptr align 4 @__const.variables.lengths, i64 8, i1 false), !dbg !132, !annotation !93
  %141 = getelementptr inbounds i8, ptr %140, i64 8, !dbg !132
  %142 = icmp eq ptr %141, %138, !dbg !132
  br i1 %142, label %143, label %139, !dbg !132

143:                                              ; preds = %139, %1
  %144 = load i32, ptr %2, align 4, !dbg !133, !tbaa !86
  %145 = sext i32 %144 to i64, !dbg !133
  %146 = alloca i8, i64 %145, align 16, !dbg !134
  call void @llvm.memset.p0.i64(ptr align 16 %146, i8 -86, i64 %145, i1 false), !dbg !134, !annotation !93
  call void @use(ptr noundef %146), !dbg !135
  %147 = load ptr, ptr %21, align 8, !dbg !136
  call void @llvm.stackrestore.p0(ptr %147), !dbg !136
  call void @llvm.lifetime.end.p0(i64 72, ptr %20) #6, !dbg !136
  call void @llvm.lifetime.end.p0(i64 40, ptr %19) #6, !dbg !136
  call void @llvm.lifetime.end.p0(i64 5000, ptr %18) #6, !dbg !136
  call void @llvm.lifetime.end.p0(i64 100, ptr %17) #6, !dbg !136
  call void @llvm.lifetime.end.p0(i64 4, ptr %16) #6, !dbg !136
  call void @llvm.lifetime.end.p0(i64 4, ptr %15) #6, !dbg !136
  call void @llvm.lifetime.end.p0(i64 12, ptr %14) #6, !dbg !136
  call void @llvm.lifetime.end.p0(i64 12, ptr %13) #6, !dbg !136
  call void @llvm.lifetime.end.p0(i64 64, ptr %12) #6, !dbg !136
  call void @llvm.lifetime.end.p0(i64 64, ptr %11) #6, !dbg !136
  call void @llvm.lifetime.end.p0(i64 192, ptr %10) #6, !dbg !136
  call void @llvm.lifetime.end.p0(i64 64, ptr %9) #6, !dbg !136
  call void @llvm.lifetime.end.p0(i64 8, ptr %8) #6, !dbg !136
  call void @llvm.lifetime.end.p0(i64 16, ptr %7) #6, !dbg !136
  call void @llvm.lifetime.end.p0(i64 4, ptr %6) #6, !dbg !136
  call void @llvm.lifetime.end.p0(i64 4, ptr %5) #6, !dbg !136
  call void @llvm.lifetime.end.p0(i64 4, ptr %4) #6, !dbg !136
  call void @llvm.lifetime.end.p0(i64 4, ptr %3) #6, !dbg !136
  ret void, !dbg !136
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare ptr @llvm.stacksave.p0() #4

declare !dbg !137 void @use(ptr noundef) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.stackrestore.p0(ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { nocallback nofree nosync nounwind willreturn }
attributes #5 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.ident = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "c-tests/options/filled-piecewise.c", directory: ".", checksumkind: CSK_MD5, checksum: "a69e97d52873e698cb0cba7555e7f6ab")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!9 = distinct !DISubprogram(name: "variables", scope: !10, file: !10, line: 8, type: !11, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !14)
!10 = !DIFile(filename: "c-tests/options/filled-with-zeros.c", directory: ".", checksumkind: CSK_MD5, checksum: "3281d4494ff6c76a9e6552761a959b26")
!11 = !DISubroutineType(types: !12)
!12 = !{null, !13}
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !{!15, !16, !17, !18, !19, !21, !23, !27, !41, !45, !46, !47, !56, !57, !62, !63, !67, !71, !76, !80, !82}
!15 = !DILocalVariable(name: "n", arg: 1, scope: !9, file: !10, line: 8, type: !13)
!16 = !DILocalVariable(name: "plain", scope: !9, file: !10, line: 9, type: !13)
!17 = !DILocalVariable(name: "given", scope: !9, file: !10, line: 9, type: !13)
!18 = !DILocalVariable(name: "itself", scope: !9, file: !10, line: 9, type: !13)
!19 = !DILocalVariable(name: "real", scope: !9, file: !10, line: 10, type: !20)
!20 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!21 = !DILocalVariable(name: "pair", scope: !9, file: !10, line: 11, type: !22)
!22 = !DIBasicType(name: "complex", size: 128, encoding: DW_ATE_complex_float)
!23 = !DILocalVariable(name: "pointer", scope: !9, file: !10, line: 12, type: !24)
!24 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !25, size: 64)
!25 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !26)
!26 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!27 = !DILocalVariable(name: "padded", scope: !9, file: !10, line: 13, type: !28)
!28 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "padded", file: !10, line: 3, size: 512, elements: !29)
!29 = !{!30, !31, !32, !34, !36, !38, !40}
!30 = !DIDerivedType(tag: DW_TAG_member, name: "c", scope: !28, file: !10, line: 3, baseType: !26, size: 8)
!31 = !DIDerivedType(tag: DW_TAG_member, name: "i", scope: !28, file: !10, line: 3, baseType: !13, size: 32, offset: 32)
!32 = !DIDerivedType(tag: DW_TAG_member, name: "p", scope: !28, file: !10, line: 3, baseType: !33, size: 64, offset: 64)
!33 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!34 = !DIDerivedType(tag: DW_TAG_member, name: "d", scope: !28, file: !10, line: 3, baseType: !35, size: 64, offset: 128)
!35 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!36 = !DIDerivedType(tag: DW_TAG_member, name: "wide", scope: !28, file: !10, line: 3, baseType: !37, size: 128, offset: 256)
!37 = !DIBasicType(name: "long double", size: 128, encoding: DW_ATE_float)
!38 = !DIDerivedType(tag: DW_TAG_member, name: "b", scope: !28, file: !10, line: 3, baseType: !39, size: 8, offset: 384)
!39 = !DIBasicType(name: "_Bool", size: 8, encoding: DW_ATE_boolean)
!40 = !DIDerivedType(tag: DW_TAG_member, name: "bits", scope: !28, file: !10, line: 3, baseType: !13, size: 3, offset: 392, flags: DIFlagBitField, extraData: i64 392)
!41 = !DILocalVariable(name: "several", scope: !9, file: !10, line: 13, type: !42)
!42 = !DICompositeType(tag: DW_TAG_array_type, baseType: !28, size: 1536, elements: !43)
!43 = !{!44}
!44 = !DISubrange(count: 3)
!45 = !DILocalVariable(name: "constant", scope: !9, file: !10, line: 13, type: !28)
!46 = !DILocalVariable(name: "computed", scope: !9, file: !10, line: 13, type: !28)
!47 = !DILocalVariable(name: "small", scope: !9, file: !10, line: 14, type: !48)
!48 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "small", file: !10, line: 4, size: 96, elements: !49)
!49 = !{!50, !52}
!50 = !DIDerivedType(tag: DW_TAG_member, name: "s", scope: !48, file: !10, line: 4, baseType: !51, size: 16)
!51 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!52 = !DIDerivedType(tag: DW_TAG_member, name: "parts", scope: !48, file: !10, line: 4, baseType: !53, size: 64, offset: 32)
!53 = !DICompositeType(tag: DW_TAG_array_type, baseType: !13, size: 64, elements: !54)
!54 = !{!55}
!55 = !DISubrange(count: 2)
!56 = !DILocalVariable(name: "known", scope: !9, file: !10, line: 14, type: !48)
!57 = !DILocalVariable(name: "either", scope: !9, file: !10, line: 15, type: !58)
!58 = distinct !DICompositeType(tag: DW_TAG_union_type, name: "either", file: !10, line: 5, size: 32, elements: !59)
!59 = !{!60, !61}
!60 = !DIDerivedType(tag: DW_TAG_member, name: "c", scope: !58, file: !10, line: 5, baseType: !26, size: 8)
!61 = !DIDerivedType(tag: DW_TAG_member, name: "i", scope: !58, file: !10, line: 5, baseType: !13, size: 32)
!62 = !DILocalVariable(name: "first", scope: !9, file: !10, line: 15, type: !58)
!63 = !DILocalVariable(name: "bytes", scope: !9, file: !10, line: 16, type: !64)
!64 = !DICompositeType(tag: DW_TAG_array_type, baseType: !26, size: 800, elements: !65)
!65 = !{!66}
!66 = !DISubrange(count: 100)
!67 = !DILocalVariable(name: "many", scope: !9, file: !10, line: 16, type: !68)
!68 = !DICompositeType(tag: DW_TAG_array_type, baseType: !26, size: 40000, elements: !69)
!69 = !{!70}
!70 = !DISubrange(count: 5000)
!71 = !DILocalVariable(name: "few", scope: !9, file: !10, line: 17, type: !72)
!72 = !DICompositeType(tag: DW_TAG_array_type, baseType: !73, size: 320, elements: !74)
!73 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!74 = !{!75}
!75 = !DISubrange(count: 5)
!76 = !DILocalVariable(name: "exempt", scope: !9, file: !10, line: 17, type: !77)
!77 = !DICompositeType(tag: DW_TAG_array_type, baseType: !73, size: 576, elements: !78)
!78 = !{!79}
!79 = !DISubrange(count: 9)
!80 = !DILocalVariable(name: "__vla_expr0", scope: !9, type: !81, flags: DIFlagArtificial)
!81 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!82 = !DILocalVariable(name: "lengths", scope: !9, file: !10, line: 18, type: !83)
!83 = !DICompositeType(tag: DW_TAG_array_type, baseType: !13, elements: !84)
!84 = !{!85, !55}
!85 = !DISubrange(count: !80)
!86 = !{!87, !87, i64 0}
!87 = !{!"int", !88, i64 0}
!88 = !{!"omnipotent char", !89, i64 0}
!89 = !{!"Simple C/C++ TBAA"}
!90 = !DILocation(line: 8, column: 20, scope: !9)
!91 = !DILocation(line: 9, column: 5, scope: !9)
!92 = !DILocation(line: 9, column: 9, scope: !9)
!93 = !{!"auto-init"}
!94 = !DILocation(line: 9, column: 16, scope: !9)
!95 = !DILocation(line: 9, column: 24, scope: !9)
!96 = !DILocation(line: 9, column: 27, scope: !9)
!97 = !DILocation(line: 9, column: 36, scope: !9)
!98 = !DILocation(line: 10, column: 5, scope: !9)
!99 = !DILocation(line: 10, column: 11, scope: !9)
!100 = !DILocation(line: 11, column: 5, scope: !9)
!101 = !DILocation(line: 11, column: 21, scope: !9)
!102 = !DILocation(line: 12, column: 5, scope: !9)
!103 = !DILocation(line: 12, column: 20, scope: !9)
!104 = !DILocation(line: 13, column: 5, scope: !9)
!105 = !DILocation(line: 13, column: 19, scope: !9)
!106 = !DILocation(line: 13, column: 27, scope: !9)
!107 = !DILocation(line: 13, column: 39, scope: !9)
!108 = !DILocation(line: 13, column: 58, scope: !9)
!109 = !DILocation(line: 13, column: 69, scope: !9)
!110 = !DILocation(line: 13, column: 70, scope: !9)
!111 = !{!112, !88, i64 0}
!112 = !{!"padded", !88, i64 0, !87, i64 4, !113, i64 8, !114, i64 16, !115, i64 32, !116, i64 48, !87, i64 49}
!113 = !{!"any pointer", !88, i64 0}
!114 = !{!"double", !88, i64 0}
!115 = !{!"long double", !88, i64 0}
!116 = !{!"_Bool", !88, i64 0}
!117 = !DILocation(line: 14, column: 5, scope: !9)
!118 = !DILocation(line: 14, column: 18, scope: !9)
!119 = !DILocation(line: 14, column: 25, scope: !9)
!120 = !DILocation(line: 15, column: 5, scope: !9)
!121 = !DILocation(line: 15, column: 18, scope: !9)
!122 = !DILocation(line: 15, column: 26, scope: !9)
!123 = !DILocation(line: 16, column: 5, scope: !9)
!124 = !DILocation(line: 16, column: 10, scope: !9)
!125 = !DILocation(line: 16, column: 22, scope: !9)
!126 = !DILocation(line: 17, column: 5, scope: !9)
!127 = !DILocation(line: 17, column: 10, scope: !9)
!128 = !DILocation(line: 17, column: 18, scope: !9)
!129 = !DILocation(line: 18, column: 17, scope: !9)
!130 = !DILocation(line: 18, column: 5, scope: !9)
!131 = !DILocation(line: 0, scope: !9)
!132 = !DILocation(line: 18, column: 9, scope: !9)
!133 = !DILocation(line: 19, column: 26, scope: !9)
!134 = !DILocation(line: 19, column: 9, scope: !9)
!135 = !DILocation(line: 19, column: 5, scope: !9)
!136 = !DILocation(line: 20, column: 1, scope: !9)
!137 = !DISubprogram(name: "use", scope: !10, file: !10, line: 6, type: !138, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!138 = !DISubroutineType(types: !139)
!139 = !{null, !33}
