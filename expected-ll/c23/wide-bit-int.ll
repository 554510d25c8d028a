; ModuleID = 'c-tests/c23/wide-bit-int.c'
source_filename = "c-tests/c23/wide-bit-int.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.mixed = type { i8, [7 x i8], [24 x i8], [25 x i8], i8, [6 x i8] }
%struct.__va_list_tag = type { i32, i32, ptr, ptr }

@negative = dso_local global [24 x i8] c"\FB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF", align 8
@largest = dso_local global <{ [16 x i8], [8 x i8] }> <{ [16 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF", [8 x i8] zeroinitializer }>, align 8
@all_ones = dso_local global i256 -1, align 8
@power = dso_local global i256 1606938044258990275541962092341162602522202993782792835301376, align 8
@from_float = dso_local global i256 999999999999999949387135297074018866963645011013410073083904, align 8
@prime = dso_local global i256 -26959946660873538059280334323183841250350249843923952699046031785985, align 8
@product = dso_local global i1024 -1268102068644345055912613624184106048974088666590929016702356058122546906333, align 8
@rounded = dso_local global [3 x double] [double 0x4FF0000000000000, double 0xF830000000000000, double 0x4C70000000000001], align 16
@narrowed = dso_local global i128 -2, align 16
@widened = dso_local global i256 340282366920938463463374607431768211455, align 8
@mixed = dso_local global { i8, [7 x i8], [24 x i8], i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, [6 x i8] } { i8 1, [7 x i8] undef, [24 x i8] c"\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF", i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 -128, i8 7, [6 x i8] undef }, align 8
@list = dso_local global <{ <{ i8, [23 x i8] }>, [24 x i8], <{ i8, [23 x i8] }> }> <{ <{ i8, [23 x i8] }> <{ i8 1, [23 x i8] zeroinitializer }>, [24 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF", <{ i8, [23 x i8] }> <{ i8 2, [23 x i8] zeroinitializer }> }>, align 16
@zero = dso_local global [24 x i8] zeroinitializer, align 8
@sized = dso_local global [3 x i32] zeroinitializer, align 4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @compute(ptr dead_on_unwind noalias writable sret([24 x i8]) align 8 %0, ptr noundef byval([24 x i8]) align 8 %1, ptr noundef byval(i256) align 8 %2, i32 noundef %3) #0 {
  %5 = alloca [24 x i8], align 8
  %6 = alloca i256, align 8
  %7 = alloca i32, align 4
  %8 = alloca [24 x i8], align 8
  %9 = alloca [24 x i8], align 8
  %10 = alloca [24 x i8], align 8
  %11 = alloca i256, align 8
  %12 = load i192, ptr %1, align 8
  %13 = trunc i192 %12 to i129
  %14 = load i256, ptr %2, align 8
  %15 = sext i129 %13 to i192
  store i192 %15, ptr %5, align 8
  store i256 %14, ptr %6, align 8
  store i32 %3, ptr %7, align 4
  %16 = load i192, ptr %5, align 8
  %17 = trunc i192 %16 to i129
  %18 = load i192, ptr %5, align 8
  %19 = trunc i192 %18 to i129
  %20 = mul nsw i129 %17, %19
  %21 = sub nsw i129 %20, 3
  %22 = sext i129 %21 to i192
  store i192 %22, ptr %8, align 8
  %23 = load i256, ptr %6, align 8
  %24 = load i32, ptr %7, align 4
  %25 = zext i32 %24 to i256
  %26 = lshr i256 %23, %25
  %27 = load i192, ptr %8, align 8
  %28 = trunc i192 %27 to i129
  %29 = sext i129 %28 to i256
  %30 = add i256 %29, %26
  %31 = trunc i256 %30 to i129
  %32 = sext i129 %31 to i192
  store i192 %32, ptr %8, align 8
  %33 = load i192, ptr %8, align 8
  %34 = trunc i192 %33 to i129
  %35 = add nsw i129 %34, 1
  %36 = sext i129 %35 to i192
  store i192 %36, ptr %8, align 8
  %37 = load i256, ptr %6, align 8
  %38 = trunc i256 %37 to i200
  store i200 %38, ptr getelementptr inbounds (%struct.mixed, ptr @mixed, i32 0, i32 3), align 8
  %39 = zext i200 %38 to i256
  %40 = load i192, ptr %8, align 8
  %41 = trunc i192 %40 to i129
  %42 = trunc i129 %41 to i8
  %43 = load i8, ptr getelementptr inbounds (%struct.mixed, ptr @mixed, i32 0, i32 4), align 1
  %44 = and i8 %42, 7
  %45 = and i8 %43, -8
  %46 = or i8 %45, %44
  store i8 %46, ptr getelementptr inbounds (%struct.mixed, ptr @mixed, i32 0, i32 4), align 1
  %47 = shl i8 %44, 5
  %48 = ashr i8 %47, 5
  %49 = sext i8 %48 to i192
  %50 = trunc i192 %49 to i129
  %51 = load i192, ptr %5, align 8
  %52 = trunc i192 %51 to i129
  %53 = load i192, ptr %8, align 8
  %54 = trunc i192 %53 to i129
  %55 = sdiv i129 %52, %54
  %56 = sext i129 %55 to i256
  %57 = load i200, ptr getelementptr inbounds (%struct.mixed, ptr @mixed, i32 0, i32 3), align 8
  %58 = zext i200 %57 to i256
  %59 = add i256 %56, %58
  %60 = load i8, ptr getelementptr inbounds (%struct.mixed, ptr @mixed, i32 0, i32 4), align 1
  %61 = shl i8 %60, 5
  %62 = ashr i8 %61, 5
  %63 = sext i8 %62 to i129
  %64 = sext i129 %63 to i256
  %65 = add i256 %59, %64
  %66 = trunc i256 %65 to i129
  %67 = load i32, ptr %7, align 4
  %68 = sext i32 %67 to i64
  %69 = getelementptr inbounds [3 x [24 x i8]], ptr @list, i64 0, i64 %68
  %70 = sext i129 %66 to i192
  store i192 %70, ptr %69, align 8
  %71 = load i192, ptr %8, align 8
  %72 = trunc i192 %71 to i129
  %73 = sub nsw i129 0, %72
  %74 = load i256, ptr %6, align 8
  %75 = load i192, ptr %5, align 8
  %76 = trunc i192 %75 to i129
  %77 = zext i129 %76 to i256
  %78 = shl i256 %74, %77
  %79 = sext i129 %73 to i192
  store i192 %79, ptr %10, align 8
  store i256 %78, ptr %11, align 8
  call void @pass(ptr dead_on_unwind writable sret([24 x i8]) align 8 %9, ptr noundef byval([24 x i8]) align 8 %10, ptr noundef byval(i256) align 8 %11, ptr noundef byval(%struct.mixed) align 8 @mixed)
  %80 = load i192, ptr %9, align 8
  %81 = trunc i192 %80 to i129
  %82 = sext i129 %81 to i192
  store i192 %82, ptr %0, align 8
  %83 = load i192, ptr %0, align 8
  %84 = trunc i192 %83 to i129
  %85 = sext i129 %84 to i192
  store i192 %85, ptr %0, align 8
  ret void
}

declare void @pass(ptr dead_on_unwind writable sret([24 x i8]) align 8, ptr noundef byval([24 x i8]) align 8, ptr noundef byval(i256) align 8, ptr noundef byval(%struct.mixed) align 8) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local double @convert(ptr noundef byval(i1024) align 8 %0, float noundef %1) #0 {
  %3 = alloca i1024, align 8
  %4 = alloca float, align 4
  %5 = load i1024, ptr %0, align 8
  %6 = trunc i1024 %5 to i1000
  %7 = sext i1000 %6 to i1024
  store i1024 %7, ptr %3, align 8
  store float %1, ptr %4, align 4
  %8 = load i1024, ptr %3, align 8
  %9 = trunc i1024 %8 to i1000
  %10 = load float, ptr %4, align 4
  %11 = fptoui float %10 to i256
  %12 = zext i256 %11 to i1000
  %13 = add nsw i1000 %9, %12
  %14 = load i1024, ptr %3, align 8
  %15 = trunc i1024 %14 to i1000
  %16 = icmp ne i1000 %15, 0
  %17 = xor i1 %16, true
  %18 = zext i1 %17 to i32
  %19 = sext i32 %18 to i1000
  %20 = add nsw i1000 %13, %19
  %21 = load i1024, ptr %3, align 8
  %22 = trunc i1024 %21 to i1000
  %23 = icmp slt i1000 %22, 3
  %24 = zext i1 %23 to i32
  %25 = sext i32 %24 to i1000
  %26 = add nsw i1000 %20, %25
  %27 = sitofp i1000 %26 to double
  ret double %27
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @folded(ptr dead_on_unwind noalias writable sret(i256) align 8 %0) #0 {
  store i256 19298681539552699237261830934781317975545005074043268431796600629617159219879, ptr %0, align 8
  %2 = load i256, ptr %0, align 8
  store i256 %2, ptr %0, align 8
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @choose(ptr noundef byval(i256) align 8 %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i256, align 8
  %4 = load i256, ptr %0, align 8
  store i256 %4, ptr %3, align 8
  %5 = load i256, ptr %3, align 8
  switch i256 %5, label %9 [
    i256 1, label %6
    i256 -1, label %7
  ]

6:                                                ; preds = %1
  store i32 1, ptr %2, align 4
  br label %23

7:                                                ; preds = %1
  store i32 2, ptr %2, align 4
  br label %23

8:                                                ; preds = %9
  store i32 3, ptr %2, align 4
  br label %23

9:                                                ; preds = %1
  %10 = sub i256 %5, 100
  %11 = icmp ule i256 %10, 900
  br i1 %11, label %8, label %12

12:                                               ; preds = %9
  %13 = load i256, ptr %3, align 8
  %14 = load i256, ptr %3, align 8
  %15 = call { i256, i1 } @llvm.uadd.with.overflow.i256(i256 %13, i256 %14)
  %16 = extractvalue { i256, i1 } %15, 1
  %17 = extractvalue { i256, i1 } %15, 0
  store i256 %17, ptr @power, align 8
  %18 = zext i1 %16 to i32
  %19 = load i256, ptr %3, align 8
  %20 = call i256 @llvm.cttz.i256(i256 %19, i1 true)
  %21 = trunc i256 %20 to i32
  %22 = add nsw i32 %18, %21
  store i32 %22, ptr %2, align 4
  br label %23

23:                                               ; preds = %12, %8, %7, %6
  %24 = load i32, ptr %2, align 4
  ret i32 %24
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i256, i1 } @llvm.uadd.with.overflow.i256(i256, i256) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i256 @llvm.cttz.i256(i256, i1 immarg) #2

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @variadic(ptr dead_on_unwind noalias writable sret([24 x i8]) align 8 %0, i32 noundef %1, ...) #0 {
  %3 = alloca i32, align 4
  %4 = alloca [1 x %struct.__va_list_tag], align 16
  %5 = alloca [24 x i8], align 8
  %6 = alloca [24 x i8], align 8
  store i32 %1, ptr %3, align 4
  %7 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %4, i64 0, i64 0
  call void @llvm.va_start.p0(ptr %7)
  %8 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %4, i64 0, i64 0
  %9 = getelementptr inbounds %struct.__va_list_tag, ptr %8, i32 0, i32 2
  %10 = load ptr, ptr %9, align 8
  %11 = getelementptr i8, ptr %10, i32 24
  store ptr %11, ptr %9, align 8
  %12 = load i192, ptr %10, align 8
  %13 = trunc i192 %12 to i129
  %14 = sext i129 %13 to i192
  store i192 %14, ptr %6, align 8
  call void (ptr, i32, ...) @variadic(ptr dead_on_unwind writable sret([24 x i8]) align 8 %5, i32 noundef 1, ptr noundef byval([24 x i8]) align 8 %6)
  %15 = load i192, ptr %5, align 8
  %16 = trunc i192 %15 to i129
  %17 = sext i129 %16 to i192
  store i192 %17, ptr %0, align 8
  %18 = load i192, ptr %0, align 8
  %19 = trunc i192 %18 to i129
  %20 = sext i129 %19 to i192
  store i192 %20, ptr %0, align 8
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_start.p0(ptr) #3

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @inlined(ptr dead_on_unwind noalias writable sret(i256) align 8 %0) #0 {
  %2 = alloca i256, align 8
  %3 = alloca i256, align 16
  %4 = alloca i256, align 8
  %5 = alloca i256, align 8
  store i256 5, ptr %5, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !6)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr align 1 %5, i64 32, i1 false)
  %6 = load i256, ptr %3, align 8, !noalias !6
  store i256 %6, ptr %2, align 8, !noalias !6
  %7 = load i256, ptr %2, align 8, !noalias !6
  %8 = xor i256 %7, 1361129467683753853853498429727072845824
  store i256 %8, ptr %4, align 8, !alias.scope !6
  %9 = load i256, ptr %4, align 8, !alias.scope !6
  store i256 %9, ptr %4, align 8, !alias.scope !6
  %10 = load i256, ptr %4, align 8
  store i256 %10, ptr %0, align 8
  %11 = load i256, ptr %0, align 8
  store i256 %11, ptr %0, align 8
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!6 = !{!7}
!7 = distinct !{!7, !8, !"mix: argument 0"}
!8 = distinct !{!8, !"mix"}
