; ModuleID = 'c-tests/inlining/always-inline.c'
source_filename = "c-tests/inlining/always-inline.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%union.anon = type { i32 }
%struct.Large = type { [4 x i64] }

@pointer = dso_local global ptr @address_taken, align 8
@__const.branching.local = private unnamed_addr constant [3 x i32] [i32 1, i32 2, i32 3], align 4
@table = internal constant [2 x i32] [i32 4, i32 5], align 4
@one_byte = internal constant %union.anon zeroinitializer, align 4

; Function Attrs: alwaysinline nounwind uwtable
define internal i32 @address_taken() #0 {
  ret i32 0
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @ordinary(i32 noundef %0) #1 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  ret i32 %3
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @flattened() #1 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %2 = load i32, ptr %1, align 4
  ret i32 %2
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #1 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca [3 x i32], align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca [3 x i32], align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca ptr, align 8
  %14 = alloca %struct.Large, align 8
  %15 = alloca ptr, align 8
  %16 = alloca %struct.Large, align 8
  %17 = alloca i32, align 4
  %18 = alloca ptr, align 8
  %19 = alloca i64, align 8
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca %struct.Large, align 8
  %23 = alloca %struct.Large, align 8
  store i32 0, ptr %20, align 4
  store i32 1, ptr %21, align 4
  %24 = call ptr @llvm.stacksave.p0()
  store i32 2, ptr %17, align 4
  %25 = load i32, ptr %17, align 4
  %26 = zext i32 %25 to i64
  %27 = call ptr @llvm.stacksave.p0()
  store ptr %27, ptr %18, align 8
  %28 = alloca i8, i64 %26, align 16
  store i64 %26, ptr %19, align 8
  br label %29

29:                                               ; preds = %33, %0
  %30 = load i32, ptr %17, align 4
  %31 = add nsw i32 %30, -1
  store i32 %31, ptr %17, align 4
  %32 = icmp ne i32 %30, 0
  br i1 %32, label %33, label %37

33:                                               ; preds = %29
  %34 = load i32, ptr %17, align 4
  %35 = sext i32 %34 to i64
  %36 = getelementptr inbounds i8, ptr %28, i64 %35
  store i8 0, ptr %36, align 1
  br label %29, !llvm.loop !6

37:                                               ; preds = %29
  %38 = load i32, ptr %17, align 4
  switch i32 %38, label %40 [
    i32 1, label %39
    i32 2, label %39
  ]

39:                                               ; preds = %37, %37
  br label %43

40:                                               ; preds = %37
  %41 = load i32, ptr %17, align 4
  %42 = add nsw i32 %41, 1
  store i32 %42, ptr %17, align 4
  br label %43

43:                                               ; preds = %39, %40
  %44 = load ptr, ptr %18, align 8
  call void @llvm.stackrestore.p0(ptr %44)
  call void @llvm.stackrestore.p0(ptr %24)
  %45 = load i32, ptr %21, align 4
  %46 = icmp ne i32 %45, 0
  br i1 %46, label %49, label %47

47:                                               ; preds = %43
  call void @llvm.trap()
  unreachable

48:                                               ; No predecessors!
  br label %49

49:                                               ; preds = %48, %43
  call void @llvm.experimental.noalias.scope.decl(metadata !8)
  store i32 1, ptr %11, align 4, !noalias !8
  call void @llvm.memset.p0.i64(ptr align 8 %22, i8 0, i64 32, i1 false), !alias.scope !8
  %50 = load i32, ptr %11, align 4, !noalias !8
  %51 = sext i32 %50 to i64
  store i64 %51, ptr %22, align 8, !alias.scope !8
  call void @llvm.experimental.noalias.scope.decl(metadata !11)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %14, ptr align 1 %22, i64 32, i1 false)
  store ptr %21, ptr %13, align 8, !noalias !11
  %52 = load i64, ptr %14, align 8, !noalias !11
  %53 = load ptr, ptr %13, align 8, !noalias !11
  %54 = load i32, ptr %53, align 4
  store i32 %54, ptr %7, align 4
  %55 = load i32, ptr %7, align 4
  %56 = icmp ne i32 %55, 0
  %57 = xor i1 %56, true
  %58 = zext i1 %56 to i32
  %59 = sext i32 %58 to i64
  br i1 %56, label %60, label %61

60:                                               ; preds = %49
  store i32 1, ptr %6, align 4
  br label %75

61:                                               ; preds = %49
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %8, ptr align 4 @__const.branching.local, i64 12, i1 false)
  %62 = load i32, ptr %7, align 4
  %63 = sext i32 %62 to i64
  %64 = getelementptr inbounds [3 x i32], ptr %8, i64 0, i64 %63
  %65 = load i32, ptr %64, align 4
  %66 = icmp ne i32 %65, 0
  br i1 %66, label %67, label %72

67:                                               ; preds = %61
  %68 = load i32, ptr %7, align 4
  store i32 %68, ptr %5, align 4
  %69 = load i32, ptr %5, align 4
  %70 = add nsw i32 %69, 5
  %71 = icmp ne i32 %70, 0
  br label %72

72:                                               ; preds = %67, %61
  %73 = phi i1 [ false, %61 ], [ %71, %67 ]
  %74 = zext i1 %73 to i32
  store i32 %74, ptr %6, align 4
  br label %75

75:                                               ; preds = %60, %72
  %76 = load i32, ptr %6, align 4
  %77 = sext i32 %76 to i64
  %78 = add nsw i64 %52, %77
  %79 = trunc i64 %78 to i32
  call void @llvm.experimental.noalias.scope.decl(metadata !14)
  store i32 0, ptr %12, align 4, !noalias !14
  call void @llvm.memset.p0.i64(ptr align 8 %23, i8 0, i64 32, i1 false), !alias.scope !14
  %80 = load i32, ptr %12, align 4, !noalias !14
  %81 = sext i32 %80 to i64
  store i64 %81, ptr %23, align 8, !alias.scope !14
  call void @llvm.experimental.noalias.scope.decl(metadata !17)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %16, ptr align 1 %23, i64 32, i1 false)
  store ptr %21, ptr %15, align 8, !noalias !17
  %82 = load i64, ptr %16, align 8, !noalias !17
  %83 = load ptr, ptr %15, align 8, !noalias !17
  %84 = load i32, ptr %83, align 4
  store i32 %84, ptr %3, align 4
  %85 = load i32, ptr %3, align 4
  %86 = icmp ne i32 %85, 0
  %87 = xor i1 %86, true
  %88 = zext i1 %86 to i32
  %89 = sext i32 %88 to i64
  br i1 %86, label %90, label %91

90:                                               ; preds = %75
  store i32 1, ptr %2, align 4
  br label %105

91:                                               ; preds = %75
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %4, ptr align 4 @__const.branching.local, i64 12, i1 false)
  %92 = load i32, ptr %3, align 4
  %93 = sext i32 %92 to i64
  %94 = getelementptr inbounds [3 x i32], ptr %4, i64 0, i64 %93
  %95 = load i32, ptr %94, align 4
  %96 = icmp ne i32 %95, 0
  br i1 %96, label %97, label %102

97:                                               ; preds = %91
  %98 = load i32, ptr %3, align 4
  store i32 %98, ptr %1, align 4
  %99 = load i32, ptr %1, align 4
  %100 = add nsw i32 %99, 5
  %101 = icmp ne i32 %100, 0
  br label %102

102:                                              ; preds = %97, %91
  %103 = phi i1 [ false, %91 ], [ %101, %97 ]
  %104 = zext i1 %103 to i32
  store i32 %104, ptr %2, align 4
  br label %105

105:                                              ; preds = %90, %102
  %106 = load i32, ptr %2, align 4
  %107 = sext i32 %106 to i64
  %108 = add nsw i64 %82, %107
  %109 = trunc i64 %108 to i32
  %110 = add nsw i32 %79, %109
  store i32 -8, ptr %10, align 4
  %111 = load i32, ptr %10, align 4
  %112 = add nsw i32 %111, 5
  %113 = add nsw i32 %110, %112
  %114 = call i32 @recursive(i32 noundef 1)
  %115 = add nsw i32 %113, %114
  %116 = add nsw i32 %115, 0
  %117 = call i32 @flattened()
  %118 = add nsw i32 %116, %117
  store i32 0, ptr %9, align 4
  %119 = load i32, ptr %9, align 4
  %120 = lshr i32 %119, 24
  %121 = load i32, ptr %9, align 4
  %122 = shl i32 %121, 8
  %123 = add i32 %120, %122
  %124 = load i32, ptr %9, align 4
  %125 = trunc i32 %124 to i8
  %126 = zext i8 %125 to i32
  %127 = and i32 %126, 255
  %128 = add i32 %123, %127
  %129 = add i32 %118, %128
  ret i32 %129
}

; Function Attrs: alwaysinline nounwind uwtable
define internal i32 @recursive(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = icmp ne i32 %3, 0
  br i1 %4, label %5, label %9

5:                                                ; preds = %1
  %6 = load i32, ptr %2, align 4
  %7 = sub nsw i32 %6, 1
  %8 = call i32 @recursive(i32 noundef %7)
  br label %10

9:                                                ; preds = %1
  br label %10

10:                                               ; preds = %9, %5
  %11 = phi i32 [ %8, %5 ], [ 0, %9 ]
  ret i32 %11
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare ptr @llvm.stacksave.p0() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.stackrestore.p0(ptr) #2

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #4

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { alwaysinline nounwind uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nosync nounwind willreturn }
attributes #3 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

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
!8 = !{!9}
!9 = distinct !{!9, !10, !"makes: argument 0"}
!10 = distinct !{!10, !"makes"}
!11 = !{!12}
!12 = distinct !{!12, !13, !"copies: argument 0"}
!13 = distinct !{!13, !"copies"}
!14 = !{!15}
!15 = distinct !{!15, !16, !"makes: argument 0"}
!16 = distinct !{!16, !"makes"}
!17 = !{!18}
!18 = distinct !{!18, !19, !"copies: argument 0"}
!19 = distinct !{!19, !"copies"}
