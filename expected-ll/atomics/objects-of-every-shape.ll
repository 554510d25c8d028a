; ModuleID = 'c-tests/atomics/objects-of-every-shape.c'
source_filename = "c-tests/atomics/objects-of-every-shape.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.three = type { i8, i8, i8 }
%struct.large = type { [3 x i64] }

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @padded(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca %struct.three, align 1
  %4 = alloca { %struct.three, [1 x i8] }, align 4
  %5 = alloca { %struct.three, [1 x i8] }, align 4
  %6 = alloca { %struct.three, [1 x i8] }, align 4
  store ptr %0, ptr %2, align 8
  %7 = load ptr, ptr %2, align 8
  %8 = load atomic i32, ptr %7 seq_cst, align 4
  store i32 %8, ptr %4, align 4
  %9 = getelementptr inbounds { %struct.three, [1 x i8] }, ptr %4, i32 0, i32 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr align 4 %9, i64 3, i1 false)
  %10 = load ptr, ptr %2, align 8
  call void @llvm.memset.p0.i64(ptr align 4 %5, i8 0, i64 4, i1 false)
  %11 = getelementptr inbounds { %struct.three, [1 x i8] }, ptr %5, i32 0, i32 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %11, ptr align 1 %3, i64 3, i1 false)
  %12 = load i32, ptr %5, align 4
  store atomic i32 %12, ptr %10 seq_cst, align 4
  call void @llvm.memset.p0.i64(ptr align 4 %6, i8 0, i64 4, i1 false)
  %13 = getelementptr inbounds { %struct.three, [1 x i8] }, ptr %6, i32 0, i32 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %13, ptr align 1 %3, i64 3, i1 false)
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #2

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @large(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca %struct.large, align 8
  %4 = alloca %struct.large, align 8
  store ptr %0, ptr %2, align 8
  %5 = load ptr, ptr %2, align 8
  call void @__atomic_load(i64 noundef 24, ptr noundef %5, ptr noundef %3, i32 noundef 5)
  %6 = load ptr, ptr %2, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 8 %3, i64 24, i1 false)
  call void @__atomic_store(i64 noundef 24, ptr noundef %6, ptr noundef %4, i32 noundef 5)
  ret void
}

; Function Attrs: nounwind willreturn
declare void @__atomic_load(i64, ptr, ptr, i32) #3

; Function Attrs: nounwind willreturn
declare void @__atomic_store(i64, ptr, ptr, i32) #3

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @extended(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca x86_fp80, align 16
  %4 = alloca x86_fp80, align 16
  %5 = alloca x86_fp80, align 16
  %6 = alloca x86_fp80, align 16
  %7 = alloca x86_fp80, align 16
  %8 = alloca x86_fp80, align 16
  store ptr %0, ptr %2, align 8
  %9 = load ptr, ptr %2, align 8
  call void @__atomic_load(i64 noundef 16, ptr noundef %9, ptr noundef %4, i32 noundef 5)
  %10 = load x86_fp80, ptr %4, align 16
  store x86_fp80 %10, ptr %3, align 16
  %11 = load x86_fp80, ptr %3, align 16
  %12 = load ptr, ptr %2, align 8
  call void @llvm.memset.p0.i64(ptr align 16 %5, i8 0, i64 16, i1 false)
  store x86_fp80 %11, ptr %5, align 16
  call void @__atomic_store(i64 noundef 16, ptr noundef %12, ptr noundef %5, i32 noundef 5)
  %13 = load ptr, ptr %2, align 8
  call void @__atomic_load(i64 noundef 16, ptr noundef %13, ptr noundef %6, i32 noundef 5)
  %14 = load x86_fp80, ptr %6, align 16
  br label %15

15:                                               ; preds = %15, %1
  %16 = phi x86_fp80 [ %14, %1 ], [ %19, %15 ]
  %17 = fadd x86_fp80 %16, 0xK3FFF8000000000000000
  call void @llvm.memset.p0.i64(ptr align 16 %7, i8 0, i64 16, i1 false)
  store x86_fp80 %16, ptr %7, align 16
  call void @llvm.memset.p0.i64(ptr align 16 %8, i8 0, i64 16, i1 false)
  store x86_fp80 %17, ptr %8, align 16
  %18 = call zeroext i1 @__atomic_compare_exchange(i64 noundef 16, ptr noundef %13, ptr noundef %7, ptr noundef %8, i32 noundef 5, i32 noundef 5)
  %19 = load x86_fp80, ptr %7, align 16
  br i1 %18, label %20, label %15

20:                                               ; preds = %15
  ret void
}

; Function Attrs: nounwind willreturn
declare i1 @__atomic_compare_exchange(i64, ptr, ptr, ptr, i32, i32) #3

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @pair(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca { float, float }, align 4
  %4 = alloca { float, float }, align 8
  %5 = alloca { float, float }, align 8
  store ptr %0, ptr %2, align 8
  %6 = load ptr, ptr %2, align 8
  %7 = load atomic i64, ptr %6 seq_cst, align 8
  store i64 %7, ptr %4, align 8
  %8 = getelementptr inbounds { float, float }, ptr %4, i32 0, i32 0
  %9 = load float, ptr %8, align 8
  %10 = getelementptr inbounds { float, float }, ptr %4, i32 0, i32 1
  %11 = load float, ptr %10, align 4
  %12 = getelementptr inbounds { float, float }, ptr %3, i32 0, i32 0
  %13 = getelementptr inbounds { float, float }, ptr %3, i32 0, i32 1
  store float %9, ptr %12, align 4
  store float %11, ptr %13, align 4
  %14 = getelementptr inbounds { float, float }, ptr %3, i32 0, i32 0
  %15 = load float, ptr %14, align 4
  %16 = getelementptr inbounds { float, float }, ptr %3, i32 0, i32 1
  %17 = load float, ptr %16, align 4
  %18 = load ptr, ptr %2, align 8
  %19 = getelementptr inbounds { float, float }, ptr %5, i32 0, i32 0
  %20 = getelementptr inbounds { float, float }, ptr %5, i32 0, i32 1
  store float %15, ptr %19, align 8
  store float %17, ptr %20, align 4
  %21 = load i64, ptr %5, align 8
  store atomic i64 %21, ptr %18 seq_cst, align 8
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @truth(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca i8, align 1
  %4 = alloca i8, align 1
  store ptr %0, ptr %2, align 8
  %5 = load ptr, ptr %2, align 8
  %6 = load atomic i8, ptr %5 seq_cst, align 1
  %7 = trunc i8 %6 to i1
  %8 = zext i1 %7 to i8
  store i8 %8, ptr %3, align 1
  %9 = load i8, ptr %3, align 1
  %10 = trunc i8 %9 to i1
  %11 = load ptr, ptr %2, align 8
  %12 = zext i1 %10 to i8
  store atomic i8 %12, ptr %11 seq_cst, align 1
  %13 = load ptr, ptr %2, align 8
  store atomic i8 1, ptr %13 seq_cst, align 1
  store i8 1, ptr %4, align 1
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @real(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = load atomic float, ptr %3 seq_cst, align 4
  br label %5

5:                                                ; preds = %5, %1
  %6 = phi float [ %4, %1 ], [ %13, %5 ]
  %7 = fadd float %6, 1.000000e+00
  %8 = bitcast float %6 to i32
  %9 = bitcast float %7 to i32
  %10 = cmpxchg ptr %3, i32 %8, i32 %9 seq_cst seq_cst, align 4
  %11 = extractvalue { i32, i1 } %10, 0
  %12 = extractvalue { i32, i1 } %10, 1
  %13 = bitcast i32 %11 to float
  br i1 %12, label %14, label %5

14:                                               ; preds = %5
  %15 = load ptr, ptr %2, align 8
  %16 = load atomic float, ptr %15 seq_cst, align 4
  br label %17

17:                                               ; preds = %17, %14
  %18 = phi float [ %16, %14 ], [ %25, %17 ]
  %19 = fmul float %18, 2.000000e+00
  %20 = bitcast float %18 to i32
  %21 = bitcast float %19 to i32
  %22 = cmpxchg ptr %15, i32 %20, i32 %21 seq_cst seq_cst, align 4
  %23 = extractvalue { i32, i1 } %22, 0
  %24 = extractvalue { i32, i1 } %22, 1
  %25 = bitcast i32 %23 to float
  br i1 %24, label %26, label %17

26:                                               ; preds = %17
  %27 = load ptr, ptr %2, align 8
  %28 = atomicrmw fadd ptr %27, float 1.000000e+00 seq_cst, align 4
  %29 = load ptr, ptr %2, align 8
  %30 = atomicrmw fsub ptr %29, float 1.000000e+00 seq_cst, align 4
  %31 = fsub float %30, 1.000000e+00
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @pointer(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = load atomic ptr, ptr %3 seq_cst, align 8
  br label %5

5:                                                ; preds = %5, %1
  %6 = phi ptr [ %4, %1 ], [ %9, %5 ]
  %7 = getelementptr inbounds i32, ptr %6, i32 1
  %8 = cmpxchg ptr %3, ptr %6, ptr %7 seq_cst seq_cst, align 8
  %9 = extractvalue { ptr, i1 } %8, 0
  %10 = extractvalue { ptr, i1 } %8, 1
  br i1 %10, label %11, label %5

11:                                               ; preds = %5
  %12 = load ptr, ptr %2, align 8
  %13 = load atomic ptr, ptr %12 seq_cst, align 8
  br label %14

14:                                               ; preds = %14, %11
  %15 = phi ptr [ %13, %11 ], [ %18, %14 ]
  %16 = getelementptr inbounds i32, ptr %15, i32 -1
  %17 = cmpxchg ptr %12, ptr %15, ptr %16 seq_cst seq_cst, align 8
  %18 = extractvalue { ptr, i1 } %17, 0
  %19 = extractvalue { ptr, i1 } %17, 1
  br i1 %19, label %20, label %14

20:                                               ; preds = %14
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @wide(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca i128, align 16
  %4 = alloca i128, align 16
  %5 = alloca i128, align 16
  store ptr %0, ptr %2, align 8
  %6 = load ptr, ptr %2, align 8
  %7 = atomicrmw add ptr %6, i128 1 seq_cst, align 16
  %8 = add i128 %7, 1
  %9 = load ptr, ptr %2, align 8
  call void @__atomic_load(i64 noundef 16, ptr noundef %9, ptr noundef %3, i32 noundef 5)
  %10 = load i128, ptr %3, align 16
  br label %11

11:                                               ; preds = %11, %1
  %12 = phi i128 [ %10, %1 ], [ %15, %11 ]
  %13 = mul nsw i128 %12, 2
  store i128 %12, ptr %4, align 16
  store i128 %13, ptr %5, align 16
  %14 = call zeroext i1 @__atomic_compare_exchange(i64 noundef 16, ptr noundef %9, ptr noundef %4, ptr noundef %5, i32 noundef 5, i32 noundef 5)
  %15 = load i128, ptr %4, align 16
  br i1 %14, label %16, label %11

16:                                               ; preds = %11
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @narrow(ptr noundef %0, i64 noundef %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  store atomic volatile i8 1, ptr %5 seq_cst, align 1
  %6 = load i64, ptr %4, align 8
  %7 = load ptr, ptr %3, align 8
  %8 = trunc i64 %6 to i8
  %9 = atomicrmw xor ptr %7, i8 %8 seq_cst, align 1
  %10 = xor i8 %9, %8
  %11 = load ptr, ptr %3, align 8
  %12 = load atomic volatile i8, ptr %11 seq_cst, align 1
  br label %13

13:                                               ; preds = %13, %2
  %14 = phi i8 [ %12, %2 ], [ %19, %13 ]
  %15 = zext i8 %14 to i32
  %16 = shl i32 %15, 1
  %17 = trunc i32 %16 to i8
  %18 = cmpxchg volatile ptr %11, i8 %14, i8 %17 seq_cst seq_cst, align 1
  %19 = extractvalue { i8, i1 } %18, 0
  %20 = extractvalue { i8, i1 } %18, 1
  br i1 %20, label %21, label %13

21:                                               ; preds = %13
  %22 = load ptr, ptr %3, align 8
  %23 = atomicrmw add ptr %22, i8 1 seq_cst, align 1
  %24 = add i8 %23, 1
  %25 = zext i8 %24 to i32
  %26 = load ptr, ptr %3, align 8
  %27 = load atomic volatile i8, ptr %26 seq_cst, align 1
  %28 = zext i8 %27 to i32
  %29 = add nsw i32 %25, %28
  ret i32 %29
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { nounwind willreturn }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
