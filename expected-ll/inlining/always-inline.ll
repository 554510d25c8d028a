; ModuleID = 'c-tests/inlining/always-inline.c'
source_filename = "c-tests/inlining/always-inline.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.Large = type { [4 x i64] }

@pointer = dso_local global ptr @address_taken, align 8
@__const.branching.local = private unnamed_addr constant [3 x i32] [i32 1, i32 2, i32 3], align 4
@table = internal constant [2 x i32] [i32 4, i32 5], align 4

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
  %12 = alloca ptr, align 8
  %13 = alloca %struct.Large, align 8
  %14 = alloca ptr, align 8
  %15 = alloca %struct.Large, align 8
  %16 = alloca i32, align 4
  %17 = alloca ptr, align 8
  %18 = alloca i64, align 8
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca %struct.Large, align 8
  %22 = alloca %struct.Large, align 8
  store i32 0, ptr %19, align 4
  store i32 1, ptr %20, align 4
  %23 = call ptr @llvm.stacksave.p0()
  store i32 2, ptr %16, align 4
  %24 = load i32, ptr %16, align 4
  %25 = zext i32 %24 to i64
  %26 = call ptr @llvm.stacksave.p0()
  store ptr %26, ptr %17, align 8
  %27 = alloca i8, i64 %25, align 16
  store i64 %25, ptr %18, align 8
  br label %28

28:                                               ; preds = %32, %0
  %29 = load i32, ptr %16, align 4
  %30 = add nsw i32 %29, -1
  store i32 %30, ptr %16, align 4
  %31 = icmp ne i32 %29, 0
  br i1 %31, label %32, label %36

32:                                               ; preds = %28
  %33 = load i32, ptr %16, align 4
  %34 = sext i32 %33 to i64
  %35 = getelementptr inbounds i8, ptr %27, i64 %34
  store i8 0, ptr %35, align 1
  br label %28, !llvm.loop !6

36:                                               ; preds = %28
  %37 = load i32, ptr %16, align 4
  switch i32 %37, label %39 [
    i32 1, label %38
    i32 2, label %38
  ]

38:                                               ; preds = %36, %36
  br label %42

39:                                               ; preds = %36
  %40 = load i32, ptr %16, align 4
  %41 = add nsw i32 %40, 1
  store i32 %41, ptr %16, align 4
  br label %42

42:                                               ; preds = %38, %39
  %43 = load ptr, ptr %17, align 8
  call void @llvm.stackrestore.p0(ptr %43)
  call void @llvm.stackrestore.p0(ptr %23)
  %44 = load i32, ptr %20, align 4
  %45 = icmp ne i32 %44, 0
  br i1 %45, label %48, label %46

46:                                               ; preds = %42
  call void @llvm.trap()
  unreachable

47:                                               ; No predecessors!
  br label %48

48:                                               ; preds = %47, %42
  call void @llvm.experimental.noalias.scope.decl(metadata !8)
  store i32 1, ptr %10, align 4, !noalias !8
  call void @llvm.memset.p0.i64(ptr align 8 %21, i8 0, i64 32, i1 false), !alias.scope !8
  %49 = load i32, ptr %10, align 4, !noalias !8
  %50 = sext i32 %49 to i64
  store i64 %50, ptr %21, align 8, !alias.scope !8
  call void @llvm.experimental.noalias.scope.decl(metadata !11)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %13, ptr align 1 %21, i64 32, i1 false)
  store ptr %20, ptr %12, align 8, !noalias !11
  %51 = load i64, ptr %13, align 8, !noalias !11
  %52 = load ptr, ptr %12, align 8, !noalias !11
  %53 = load i32, ptr %52, align 4
  store i32 %53, ptr %7, align 4
  %54 = load i32, ptr %7, align 4
  %55 = icmp ne i32 %54, 0
  %56 = xor i1 %55, true
  %57 = zext i1 %55 to i32
  %58 = sext i32 %57 to i64
  br i1 %55, label %59, label %60

59:                                               ; preds = %48
  store i32 1, ptr %6, align 4
  br label %74

60:                                               ; preds = %48
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %8, ptr align 4 @__const.branching.local, i64 12, i1 false)
  %61 = load i32, ptr %7, align 4
  %62 = sext i32 %61 to i64
  %63 = getelementptr inbounds [3 x i32], ptr %8, i64 0, i64 %62
  %64 = load i32, ptr %63, align 4
  %65 = icmp ne i32 %64, 0
  br i1 %65, label %66, label %71

66:                                               ; preds = %60
  %67 = load i32, ptr %7, align 4
  store i32 %67, ptr %5, align 4
  %68 = load i32, ptr %5, align 4
  %69 = add nsw i32 %68, 5
  %70 = icmp ne i32 %69, 0
  br label %71

71:                                               ; preds = %66, %60
  %72 = phi i1 [ false, %60 ], [ %70, %66 ]
  %73 = zext i1 %72 to i32
  store i32 %73, ptr %6, align 4
  br label %74

74:                                               ; preds = %59, %71
  %75 = load i32, ptr %6, align 4
  %76 = sext i32 %75 to i64
  %77 = add nsw i64 %51, %76
  %78 = trunc i64 %77 to i32
  call void @llvm.experimental.noalias.scope.decl(metadata !14)
  store i32 0, ptr %11, align 4, !noalias !14
  call void @llvm.memset.p0.i64(ptr align 8 %22, i8 0, i64 32, i1 false), !alias.scope !14
  %79 = load i32, ptr %11, align 4, !noalias !14
  %80 = sext i32 %79 to i64
  store i64 %80, ptr %22, align 8, !alias.scope !14
  call void @llvm.experimental.noalias.scope.decl(metadata !17)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %15, ptr align 1 %22, i64 32, i1 false)
  store ptr %20, ptr %14, align 8, !noalias !17
  %81 = load i64, ptr %15, align 8, !noalias !17
  %82 = load ptr, ptr %14, align 8, !noalias !17
  %83 = load i32, ptr %82, align 4
  store i32 %83, ptr %3, align 4
  %84 = load i32, ptr %3, align 4
  %85 = icmp ne i32 %84, 0
  %86 = xor i1 %85, true
  %87 = zext i1 %85 to i32
  %88 = sext i32 %87 to i64
  br i1 %85, label %89, label %90

89:                                               ; preds = %74
  store i32 1, ptr %2, align 4
  br label %104

90:                                               ; preds = %74
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %4, ptr align 4 @__const.branching.local, i64 12, i1 false)
  %91 = load i32, ptr %3, align 4
  %92 = sext i32 %91 to i64
  %93 = getelementptr inbounds [3 x i32], ptr %4, i64 0, i64 %92
  %94 = load i32, ptr %93, align 4
  %95 = icmp ne i32 %94, 0
  br i1 %95, label %96, label %101

96:                                               ; preds = %90
  %97 = load i32, ptr %3, align 4
  store i32 %97, ptr %1, align 4
  %98 = load i32, ptr %1, align 4
  %99 = add nsw i32 %98, 5
  %100 = icmp ne i32 %99, 0
  br label %101

101:                                              ; preds = %96, %90
  %102 = phi i1 [ false, %90 ], [ %100, %96 ]
  %103 = zext i1 %102 to i32
  store i32 %103, ptr %2, align 4
  br label %104

104:                                              ; preds = %89, %101
  %105 = load i32, ptr %2, align 4
  %106 = sext i32 %105 to i64
  %107 = add nsw i64 %81, %106
  %108 = trunc i64 %107 to i32
  %109 = add nsw i32 %78, %108
  store i32 -8, ptr %9, align 4
  %110 = load i32, ptr %9, align 4
  %111 = add nsw i32 %110, 5
  %112 = add nsw i32 %109, %111
  %113 = call i32 @recursive(i32 noundef 1)
  %114 = add nsw i32 %112, %113
  %115 = add nsw i32 %114, 0
  %116 = call i32 @flattened()
  %117 = add nsw i32 %115, %116
  ret i32 %117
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
