; ModuleID = 'c-tests/semantics/sizes-with-side-effects.c'
source_filename = "c-tests/semantics/sizes-with-side-effects.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@__const.constant_object.folded = private unnamed_addr constant [4 x i32] [i32 1, i32 0, i32 0, i32 0], align 16

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @in_typeof(i32 noundef %0, ptr noundef %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  store i32 %0, ptr %3, align 4
  store ptr %1, ptr %4, align 8
  %8 = load i32, ptr %3, align 4
  %9 = zext i32 %8 to i64
  %10 = load ptr, ptr %4, align 8
  %11 = getelementptr inbounds i32, ptr %10, i64 %9
  store ptr %11, ptr %4, align 8
  %12 = call ptr @llvm.stacksave.p0()
  store ptr %12, ptr %5, align 8
  %13 = alloca i32, i64 %9, align 16
  store i64 %9, ptr %6, align 8
  %14 = load ptr, ptr %4, align 8
  %15 = call i32 @next()
  %16 = sext i32 %15 to i64
  %17 = mul nsw i64 %16, %9
  %18 = getelementptr inbounds i32, ptr %14, i64 %17
  %19 = mul nuw i64 4, %9
  %20 = load ptr, ptr %7, align 8
  %21 = mul nuw i64 4, %9
  %22 = add i64 %19, %21
  %23 = load ptr, ptr %5, align 8
  call void @llvm.stackrestore.p0(ptr %23)
  ret i64 %22
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare ptr @llvm.stacksave.p0() #1

declare i32 @next() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.stackrestore.p0(ptr) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @of_type(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  store i32 %0, ptr %2, align 4
  %6 = load i32, ptr %2, align 4
  %7 = add nsw i32 %6, 1
  store i32 %7, ptr %2, align 4
  %8 = zext i32 %6 to i64
  %9 = call ptr @llvm.stacksave.p0()
  store ptr %9, ptr %3, align 8
  %10 = alloca i32, i64 %8, align 16
  store i64 %8, ptr %4, align 8
  %11 = alloca i32, i64 %8, align 16
  store i64 %8, ptr %5, align 8
  %12 = mul nuw i64 4, %8
  %13 = mul nuw i64 4, %8
  %14 = add i64 %12, %13
  %15 = load ptr, ptr %3, align 8
  call void @llvm.stackrestore.p0(ptr %15)
  ret i64 %14
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @in_cast(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = call i32 @next()
  %4 = zext i32 %3 to i64
  %5 = load ptr, ptr %2, align 8
  %6 = mul nuw i64 4, %4
  %7 = call i32 @next()
  %8 = zext i32 %7 to i64
  %9 = mul nuw i64 4, %8
  %10 = add i64 %6, %9
  %11 = add i64 %10, 8
  %12 = add i64 %11, 4
  ret i64 %12
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @constant_object() #0 {
  %1 = alloca i32, align 4
  %2 = alloca [4 x i32], align 16
  %3 = alloca ptr, align 8
  store i32 4, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %2, ptr align 16 @__const.constant_object.folded, i64 16, i1 false)
  %4 = call ptr @llvm.stacksave.p0()
  store ptr %4, ptr %3, align 8
  %5 = alloca i32, i64 4, align 16
  %6 = load ptr, ptr %3, align 8
  call void @llvm.stackrestore.p0(ptr %6)
  ret i64 32
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #3

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @mixed(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  store i32 %0, ptr %2, align 4
  %6 = load i32, ptr %2, align 4
  %7 = zext i32 %6 to i64
  %8 = call ptr @llvm.stacksave.p0()
  store ptr %8, ptr %3, align 8
  %9 = mul nuw i64 2, %7
  %10 = alloca i32, i64 %9, align 16
  store i64 %7, ptr %4, align 8
  %11 = load i32, ptr %2, align 4
  %12 = zext i32 %11 to i64
  %13 = alloca [2 x i32], i64 %12, align 16
  store i64 %12, ptr %5, align 8
  %14 = mul nuw i64 2, %7
  %15 = mul nuw i64 4, %14
  %16 = add i64 %15, 8
  %17 = mul nsw i64 1, %7
  %18 = getelementptr inbounds i32, ptr %10, i64 %17
  %19 = getelementptr inbounds i32, ptr %18, i64 1
  %20 = load i32, ptr %19, align 4
  %21 = sext i32 %20 to i64
  %22 = add i64 %16, %21
  %23 = load ptr, ptr %3, align 8
  call void @llvm.stackrestore.p0(ptr %23)
  ret i64 %22
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn }
attributes #2 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
