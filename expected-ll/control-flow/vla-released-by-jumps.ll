; ModuleID = 'c-tests/control-flow/vla-released-by-jumps.c'
source_filename = "c-tests/control-flow/vla-released-by-jumps.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@bytes = internal global i32 65536, align 4
@.str = private unnamed_addr constant [19 x i8] c"%ld %ld %ld %d %d\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  %11 = alloca i32, align 4
  %12 = alloca ptr, align 8
  %13 = alloca i64, align 8
  %14 = alloca ptr, align 8
  %15 = alloca i64, align 8
  %16 = alloca ptr, align 8
  %17 = alloca i64, align 8
  store i32 0, ptr %1, align 4
  %18 = load volatile i32, ptr @bytes, align 4
  store i32 %18, ptr %2, align 4
  store i32 0, ptr %3, align 4
  store i64 0, ptr %4, align 8
  store i64 0, ptr %5, align 8
  store i64 0, ptr %6, align 8
  %19 = load i32, ptr %2, align 4
  %20 = sdiv i32 %19, 1024
  %21 = zext i32 %20 to i64
  %22 = call ptr @llvm.stacksave.p0()
  store ptr %22, ptr %7, align 8
  %23 = alloca i32, i64 %21, align 16
  store i64 %21, ptr %8, align 8
  %24 = getelementptr inbounds i32, ptr %23, i64 0
  store i32 17, ptr %24, align 16
  %25 = getelementptr inbounds i32, ptr %23, i64 63
  store i32 19, ptr %25, align 4
  br label %26

26:                                               ; preds = %41, %0
  %27 = load i32, ptr %2, align 4
  %28 = zext i32 %27 to i64
  %29 = call ptr @llvm.stacksave.p0()
  store ptr %29, ptr %9, align 8
  %30 = alloca i8, i64 %28, align 16
  store i64 %28, ptr %10, align 8
  %31 = load i32, ptr %2, align 4
  %32 = call i32 @touch(ptr noundef %30, i32 noundef %31)
  %33 = sext i32 %32 to i64
  %34 = load i64, ptr %4, align 8
  %35 = add nsw i64 %34, %33
  store i64 %35, ptr %4, align 8
  %36 = load i32, ptr %3, align 4
  %37 = add nsw i32 %36, 1
  store i32 %37, ptr %3, align 4
  %38 = icmp slt i32 %37, 4000
  br i1 %38, label %39, label %40

39:                                               ; preds = %26
  store i32 2, ptr %11, align 4
  br label %41

40:                                               ; preds = %26
  store i32 0, ptr %11, align 4
  br label %41

41:                                               ; preds = %40, %39
  %42 = load ptr, ptr %9, align 8
  call void @llvm.stackrestore.p0(ptr %42)
  %43 = load i32, ptr %11, align 4
  switch i32 %43, label %109 [
    i32 0, label %44
    i32 2, label %26
  ]

44:                                               ; preds = %41
  store i32 0, ptr %3, align 4
  br label %45

45:                                               ; preds = %94, %44
  %46 = load i32, ptr %3, align 4
  %47 = icmp slt i32 %46, 4000
  br i1 %47, label %48, label %97

48:                                               ; preds = %45
  %49 = load i32, ptr %2, align 4
  %50 = zext i32 %49 to i64
  %51 = call ptr @llvm.stacksave.p0()
  store ptr %51, ptr %12, align 8
  %52 = alloca i8, i64 %50, align 16
  store i64 %50, ptr %13, align 8
  %53 = load i32, ptr %2, align 4
  %54 = load i32, ptr %3, align 4
  %55 = add nsw i32 %53, %54
  %56 = zext i32 %55 to i64
  %57 = call ptr @llvm.stacksave.p0()
  store ptr %57, ptr %14, align 8
  %58 = alloca i8, i64 %56, align 16
  store i64 %56, ptr %15, align 8
  %59 = load i32, ptr %2, align 4
  %60 = call i32 @touch(ptr noundef %52, i32 noundef %59)
  %61 = load i32, ptr %2, align 4
  %62 = load i32, ptr %3, align 4
  %63 = add nsw i32 %61, %62
  %64 = call i32 @touch(ptr noundef %58, i32 noundef %63)
  %65 = add nsw i32 %60, %64
  %66 = sext i32 %65 to i64
  %67 = load i64, ptr %5, align 8
  %68 = add nsw i64 %67, %66
  store i64 %68, ptr %5, align 8
  store i32 6, ptr %11, align 4
  %69 = load ptr, ptr %14, align 8
  call void @llvm.stackrestore.p0(ptr %69)
  %70 = load ptr, ptr %12, align 8
  call void @llvm.stackrestore.p0(ptr %70)
  %71 = load i32, ptr %11, align 4
  switch i32 %71, label %106 [
    i32 6, label %72
  ]

72:                                               ; preds = %48
  %73 = load i32, ptr %3, align 4
  %74 = and i32 %73, 1
  switch i32 %74, label %75 [
  ]

75:                                               ; preds = %72
  %76 = load i32, ptr %2, align 4
  %77 = zext i32 %76 to i64
  %78 = call ptr @llvm.stacksave.p0()
  store ptr %78, ptr %16, align 8
  %79 = alloca i8, i64 %77, align 16
  store i64 %77, ptr %17, align 8
  %80 = load i32, ptr %2, align 4
  %81 = call i32 @touch(ptr noundef %79, i32 noundef %80)
  %82 = sext i32 %81 to i64
  %83 = load i64, ptr %6, align 8
  %84 = add nsw i64 %83, %82
  store i64 %84, ptr %6, align 8
  %85 = load i32, ptr %3, align 4
  %86 = and i32 %85, 1
  %87 = icmp ne i32 %86, 0
  br i1 %87, label %88, label %89

88:                                               ; preds = %75
  store i32 5, ptr %11, align 4
  br label %90

89:                                               ; preds = %75
  store i32 7, ptr %11, align 4
  br label %90

90:                                               ; preds = %89, %88
  %91 = load ptr, ptr %16, align 8
  call void @llvm.stackrestore.p0(ptr %91)
  %92 = load i32, ptr %11, align 4
  switch i32 %92, label %109 [
    i32 5, label %94
    i32 7, label %93
  ]

93:                                               ; preds = %90
  br label %94

94:                                               ; preds = %93, %90
  %95 = load i32, ptr %3, align 4
  %96 = add nsw i32 %95, 1
  store i32 %96, ptr %3, align 4
  br label %45, !llvm.loop !6

97:                                               ; preds = %45
  %98 = load i64, ptr %4, align 8
  %99 = load i64, ptr %5, align 8
  %100 = load i64, ptr %6, align 8
  %101 = getelementptr inbounds i32, ptr %23, i64 0
  %102 = load i32, ptr %101, align 16
  %103 = getelementptr inbounds i32, ptr %23, i64 63
  %104 = load i32, ptr %103, align 4
  %105 = call i32 (ptr, ...) @printf(ptr noundef @.str, i64 noundef %98, i64 noundef %99, i64 noundef %100, i32 noundef %102, i32 noundef %104)
  store i32 0, ptr %1, align 4
  store i32 1, ptr %11, align 4
  br label %106

106:                                              ; preds = %97, %48
  %107 = load ptr, ptr %7, align 8
  call void @llvm.stackrestore.p0(ptr %107)
  %108 = load i32, ptr %1, align 4
  ret i32 %108

109:                                              ; preds = %90, %41
  unreachable
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare ptr @llvm.stacksave.p0() #1

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @touch(ptr noundef %0, i32 noundef %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds i8, ptr %5, i64 0
  store volatile i8 1, ptr %6, align 1
  %7 = load ptr, ptr %3, align 8
  %8 = load i32, ptr %4, align 4
  %9 = sub nsw i32 %8, 1
  %10 = sext i32 %9 to i64
  %11 = getelementptr inbounds i8, ptr %7, i64 %10
  store volatile i8 2, ptr %11, align 1
  %12 = load ptr, ptr %3, align 8
  %13 = getelementptr inbounds i8, ptr %12, i64 0
  %14 = load volatile i8, ptr %13, align 1
  %15 = sext i8 %14 to i32
  %16 = load ptr, ptr %3, align 8
  %17 = load i32, ptr %4, align 4
  %18 = sub nsw i32 %17, 1
  %19 = sext i32 %18 to i64
  %20 = getelementptr inbounds i8, ptr %16, i64 %19
  %21 = load volatile i8, ptr %20, align 1
  %22 = sext i8 %21 to i32
  %23 = add nsw i32 %15, %22
  ret i32 %23
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.stackrestore.p0(ptr) #1

declare i32 @printf(ptr noundef, ...) #2

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn }
attributes #2 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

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
