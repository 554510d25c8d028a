; ModuleID = 'c-tests/atomics/library-routines.c'
source_filename = "c-tests/atomics/library-routines.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.large = type { [3 x i64] }

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @large(ptr noundef %0, ptr noundef %1, ptr noundef %2, i32 noundef %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca %struct.large, align 8
  %10 = alloca %struct.large, align 8
  %11 = alloca i8, align 1
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store i32 %3, ptr %8, align 4
  %12 = load ptr, ptr %5, align 8
  %13 = load ptr, ptr %6, align 8
  call void @__atomic_load(i64 noundef 24, ptr noundef %12, ptr noundef %13, i32 noundef 2)
  %14 = load ptr, ptr %5, align 8
  %15 = load i32, ptr %8, align 4
  %16 = load ptr, ptr %6, align 8
  call void @__atomic_store(i64 noundef 24, ptr noundef %14, ptr noundef %16, i32 noundef %15)
  %17 = load ptr, ptr %5, align 8
  %18 = load i32, ptr %8, align 4
  %19 = load ptr, ptr %6, align 8
  %20 = load ptr, ptr %6, align 8
  call void @__atomic_exchange(i64 noundef 24, ptr noundef %17, ptr noundef %19, ptr noundef %20, i32 noundef %18)
  %21 = load ptr, ptr %6, align 8
  %22 = load ptr, ptr %7, align 8
  %23 = load i32, ptr %8, align 4
  %24 = load ptr, ptr %5, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 8 %24, i64 24, i1 false)
  call void @__atomic_exchange(i64 noundef 24, ptr noundef %22, ptr noundef %9, ptr noundef %10, i32 noundef %23)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %21, ptr align 8 %10, i64 24, i1 false)
  %25 = load ptr, ptr %5, align 8
  %26 = load ptr, ptr %6, align 8
  %27 = load ptr, ptr %6, align 8
  %28 = call zeroext i1 @__atomic_compare_exchange(i64 noundef 24, ptr noundef %25, ptr noundef %26, ptr noundef %27, i32 noundef 5, i32 noundef 2)
  %29 = zext i1 %28 to i32
  ret i32 %29
}

; Function Attrs: nounwind willreturn
declare void @__atomic_load(i64, ptr, ptr, i32) #1

; Function Attrs: nounwind willreturn
declare void @__atomic_store(i64, ptr, ptr, i32) #1

; Function Attrs: nounwind willreturn
declare void @__atomic_exchange(i64, ptr, ptr, ptr, i32) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #2

; Function Attrs: nounwind willreturn
declare i1 @__atomic_compare_exchange(i64, ptr, ptr, ptr, i32, i32) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @is_lock_free(ptr noundef %0, ptr noundef %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = call zeroext i1 @__atomic_is_lock_free(i64 noundef 8, ptr noundef %5)
  %7 = zext i1 %6 to i32
  %8 = add nsw i32 %7, 1
  %9 = call zeroext i1 @__atomic_is_lock_free(i64 noundef 24, ptr noundef null)
  %10 = zext i1 %9 to i32
  %11 = add nsw i32 %8, %10
  ret i32 %11
}

declare i1 @__atomic_is_lock_free(i64, ptr)

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind willreturn }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
