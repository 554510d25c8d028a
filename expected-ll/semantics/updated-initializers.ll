; ModuleID = 'c-tests/semantics/updated-initializers.c'
source_filename = "c-tests/semantics/updated-initializers.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.outer = type { %struct.inner, %union.anon, i32 }
%struct.inner = type { i32, [3 x i32] }
%union.anon = type { i32 }

@from_literal = dso_local global %struct.outer { %struct.inner { i32 1, [3 x i32] [i32 2, i32 9, i32 0] }, %union.anon zeroinitializer, i32 0 }, align 4
@switched = dso_local global { %struct.inner, { [4 x i8] }, i32 } { %struct.inner zeroinitializer, { [4 x i8] } { [4 x i8] c"\00\02\03\00" }, i32 0 }, align 4
@ranged = dso_local global [3 x %struct.outer] [%struct.outer { %struct.inner { i32 0, [3 x i32] [i32 0, i32 7, i32 7] }, %union.anon zeroinitializer, i32 0 }, %struct.outer { %struct.inner { i32 0, [3 x i32] [i32 0, i32 7, i32 7] }, %union.anon zeroinitializer, i32 1 }, %struct.outer { %struct.inner { i32 0, [3 x i32] [i32 0, i32 7, i32 7] }, %union.anon { i32 8 }, i32 0 }], align 16
@words = dso_local global [3 x [4 x i8]] [[4 x i8] c"ab\00\00", [4 x i8] c"xb\00\00", [4 x i8] c"ab\00\00"], align 1
@__const.update.constant = private unnamed_addr constant %struct.outer { %struct.inner { i32 9, [3 x i32] [i32 2, i32 3, i32 0] }, %union.anon zeroinitializer, i32 0 }, align 4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @update(i64 %0, i64 %1) #0 {
  %3 = alloca %struct.inner, align 4
  %4 = alloca %struct.outer, align 4
  %5 = alloca %struct.outer, align 4
  %6 = alloca %struct.outer, align 4
  %7 = getelementptr inbounds { i64, i64 }, ptr %3, i32 0, i32 0
  store i64 %0, ptr %7, align 4
  %8 = getelementptr inbounds { i64, i64 }, ptr %3, i32 0, i32 1
  store i64 %1, ptr %8, align 4
  %9 = getelementptr inbounds %struct.outer, ptr %4, i32 0, i32 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %9, ptr align 4 %3, i64 16, i1 false)
  %10 = getelementptr inbounds %struct.inner, ptr %9, i32 0, i32 0
  %11 = getelementptr inbounds %struct.inner, ptr %9, i32 0, i32 1
  %12 = getelementptr inbounds i32, ptr %11, i64 1
  store i32 9, ptr %12, align 4
  %13 = getelementptr inbounds i32, ptr %11, i64 2
  %14 = getelementptr inbounds i32, ptr %11, i64 3
  br label %15

15:                                               ; preds = %15, %2
  %16 = phi ptr [ %13, %2 ], [ %17, %15 ]
  %17 = getelementptr inbounds i32, ptr %16, i64 1
  %18 = icmp eq ptr %17, %14
  br i1 %18, label %19, label %15

19:                                               ; preds = %15
  %20 = getelementptr inbounds %struct.outer, ptr %4, i32 0, i32 1
  call void @llvm.memset.p0.i64(ptr align 4 %20, i8 0, i64 4, i1 false)
  %21 = getelementptr inbounds %struct.outer, ptr %4, i32 0, i32 2
  store i32 1, ptr %21, align 4
  %22 = getelementptr inbounds %struct.outer, ptr %5, i32 0, i32 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %22, ptr align 4 %3, i64 16, i1 false)
  %23 = getelementptr inbounds %struct.outer, ptr %5, i32 0, i32 1
  call void @llvm.memset.p0.i64(ptr align 4 %23, i8 0, i64 4, i1 false)
  %24 = getelementptr inbounds %struct.outer, ptr %5, i32 0, i32 2
  store i32 0, ptr %24, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %6, ptr align 4 @__const.update.constant, i64 24, i1 false)
  %25 = call i32 @use(ptr noundef %4)
  %26 = call i32 @use(ptr noundef %5)
  %27 = add nsw i32 %25, %26
  %28 = call i32 @use(ptr noundef %6)
  %29 = add nsw i32 %27, %28
  ret i32 %29
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #2

declare i32 @use(ptr noundef) #3

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
