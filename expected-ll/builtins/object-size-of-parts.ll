; ModuleID = 'c-tests/builtins/object-size-of-parts.c'
source_filename = "c-tests/builtins/object-size-of-parts.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.table = type { [3 x %struct.entry] }
%struct.entry = type { [6 x i8], i16, [4 x i8] }

@greeting = dso_local global <{ i32, [6 x i8] }> <{ i32 5, [6 x i8] c"hello\00" }>, align 4
@.str = private unnamed_addr constant [5 x i8] c"four\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @declared() #0 {
  %1 = alloca %struct.table, align 2
  call void @show(i64 noundef 22, i64 noundef 4, i64 noundef 22, i64 noundef 4)
  call void @show(i64 noundef 3, i64 noundef 3, i64 noundef 3, i64 noundef 3)
  call void @show(i64 noundef 27, i64 noundef 27, i64 noundef 27, i64 noundef 0)
  call void @show(i64 noundef 21, i64 noundef 21, i64 noundef 21, i64 noundef 0)
  call void @show(i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 0)
  call void @show(i64 noundef 10, i64 noundef 10, i64 noundef 10, i64 noundef 10)
  call void @show(i64 noundef 6, i64 noundef 6, i64 noundef 6, i64 noundef 0)
  %2 = call i64 @llvm.objectsize.i64.p0(ptr @.str, i1 false, i1 true, i1 false)
  %3 = call i64 @llvm.objectsize.i64.p0(ptr @.str, i1 true, i1 true, i1 false)
  call void @show(i64 noundef %2, i64 noundef 5, i64 noundef %3, i64 noundef 5)
  %4 = call i64 @llvm.objectsize.i64.p0(ptr @declared, i1 false, i1 true, i1 false)
  %5 = call i64 @llvm.objectsize.i64.p0(ptr @declared, i1 false, i1 true, i1 false)
  %6 = call i64 @llvm.objectsize.i64.p0(ptr @declared, i1 true, i1 true, i1 false)
  call void @show(i64 noundef %4, i64 noundef %5, i64 noundef %6, i64 noundef 0)
  ret void
}

declare void @show(i64 noundef, i64 noundef, i64 noundef, i64 noundef) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.objectsize.i64.p0(ptr, i1 immarg, i1 immarg, i1 immarg) #2

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @through_a_pointer(ptr noundef %0, i32 noundef %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds %struct.table, ptr %5, i32 0, i32 0
  %7 = getelementptr inbounds [3 x %struct.entry], ptr %6, i64 0, i64 1
  %8 = getelementptr inbounds %struct.entry, ptr %7, i32 0, i32 1
  %9 = call i64 @llvm.objectsize.i64.p0(ptr %8, i1 false, i1 true, i1 false)
  %10 = load ptr, ptr %3, align 8
  %11 = getelementptr inbounds %struct.table, ptr %10, i32 0, i32 0
  %12 = getelementptr inbounds [3 x %struct.entry], ptr %11, i64 0, i64 1
  %13 = getelementptr inbounds %struct.entry, ptr %12, i32 0, i32 1
  %14 = call i64 @llvm.objectsize.i64.p0(ptr %13, i1 true, i1 true, i1 false)
  call void @show(i64 noundef %9, i64 noundef 2, i64 noundef %14, i64 noundef 2)
  %15 = load ptr, ptr %3, align 8
  %16 = getelementptr inbounds %struct.table, ptr %15, i32 0, i32 0
  %17 = getelementptr inbounds [3 x %struct.entry], ptr %16, i64 0, i64 1
  %18 = getelementptr inbounds %struct.entry, ptr %17, i32 0, i32 2
  %19 = getelementptr inbounds [4 x i8], ptr %18, i64 0, i64 1
  %20 = call i64 @llvm.objectsize.i64.p0(ptr %19, i1 false, i1 true, i1 false)
  %21 = load ptr, ptr %3, align 8
  %22 = getelementptr inbounds %struct.table, ptr %21, i32 0, i32 0
  %23 = getelementptr inbounds [3 x %struct.entry], ptr %22, i64 0, i64 1
  %24 = getelementptr inbounds %struct.entry, ptr %23, i32 0, i32 2
  %25 = getelementptr inbounds [4 x i8], ptr %24, i64 0, i64 1
  %26 = call i64 @llvm.objectsize.i64.p0(ptr %25, i1 true, i1 true, i1 false)
  call void @show(i64 noundef %20, i64 noundef 3, i64 noundef %26, i64 noundef 3)
  %27 = load ptr, ptr %3, align 8
  %28 = getelementptr inbounds %struct.table, ptr %27, i32 0, i32 0
  %29 = getelementptr inbounds [3 x %struct.entry], ptr %28, i64 0, i64 2
  %30 = getelementptr inbounds %struct.entry, ptr %29, i32 0, i32 2
  %31 = getelementptr inbounds [4 x i8], ptr %30, i64 0, i64 1
  %32 = call i64 @llvm.objectsize.i64.p0(ptr %31, i1 false, i1 true, i1 false)
  %33 = load ptr, ptr %3, align 8
  %34 = getelementptr inbounds %struct.table, ptr %33, i32 0, i32 0
  %35 = getelementptr inbounds [3 x %struct.entry], ptr %34, i64 0, i64 2
  %36 = getelementptr inbounds %struct.entry, ptr %35, i32 0, i32 2
  %37 = getelementptr inbounds [4 x i8], ptr %36, i64 0, i64 1
  %38 = call i64 @llvm.objectsize.i64.p0(ptr %37, i1 false, i1 true, i1 false)
  %39 = load ptr, ptr %3, align 8
  %40 = getelementptr inbounds %struct.table, ptr %39, i32 0, i32 0
  %41 = getelementptr inbounds [3 x %struct.entry], ptr %40, i64 0, i64 2
  %42 = getelementptr inbounds %struct.entry, ptr %41, i32 0, i32 2
  %43 = getelementptr inbounds [4 x i8], ptr %42, i64 0, i64 1
  %44 = call i64 @llvm.objectsize.i64.p0(ptr %43, i1 true, i1 true, i1 false)
  call void @show(i64 noundef %32, i64 noundef %38, i64 noundef %44, i64 noundef 3)
  %45 = load ptr, ptr %3, align 8
  %46 = getelementptr inbounds %struct.table, ptr %45, i32 0, i32 0
  %47 = load i32, ptr %4, align 4
  %48 = sext i32 %47 to i64
  %49 = getelementptr inbounds [3 x %struct.entry], ptr %46, i64 0, i64 %48
  %50 = getelementptr inbounds %struct.entry, ptr %49, i32 0, i32 0
  %51 = getelementptr inbounds [6 x i8], ptr %50, i64 0, i64 0
  %52 = call i64 @llvm.objectsize.i64.p0(ptr %51, i1 false, i1 true, i1 false)
  %53 = load ptr, ptr %3, align 8
  %54 = getelementptr inbounds %struct.table, ptr %53, i32 0, i32 0
  %55 = load i32, ptr %4, align 4
  %56 = sext i32 %55 to i64
  %57 = getelementptr inbounds [3 x %struct.entry], ptr %54, i64 0, i64 %56
  %58 = getelementptr inbounds %struct.entry, ptr %57, i32 0, i32 0
  %59 = getelementptr inbounds [6 x i8], ptr %58, i64 0, i64 0
  %60 = call i64 @llvm.objectsize.i64.p0(ptr %59, i1 true, i1 true, i1 false)
  call void @show(i64 noundef %52, i64 noundef 6, i64 noundef %60, i64 noundef 6)
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @allocated() #0 {
  %1 = alloca ptr, align 8
  %2 = call ptr @reserve(i64 noundef 4, i64 noundef 12) #4
  store ptr %2, ptr %1, align 8
  call void @show(i64 noundef 36, i64 noundef 36, i64 noundef 36, i64 noundef 36)
  call void @show(i64 noundef 35, i64 noundef 5, i64 noundef 35, i64 noundef 5)
  call void @show(i64 noundef 16, i64 noundef 16, i64 noundef 16, i64 noundef 16)
  call void @show(i64 noundef -1, i64 noundef -1, i64 noundef 0, i64 noundef 0)
  ret void
}

; Function Attrs: allocsize(0,1)
declare ptr @reserve(i64 noundef, i64 noundef) #3

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { allocsize(0,1) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { allocsize(0,1) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
