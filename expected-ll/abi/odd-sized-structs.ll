; ModuleID = 'c-tests/abi/odd-sized-structs.c'
source_filename = "c-tests/abi/odd-sized-structs.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.rgb = type { i8, i8, i8 }
%struct.triple = type { i32, i32, i32 }

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i24 @grey(i64 %0, i32 %1) #0 {
  %3 = alloca %struct.rgb, align 1
  %4 = alloca %struct.triple, align 4
  %5 = alloca { i64, i32 }, align 4
  %6 = alloca i24, align 4
  %7 = getelementptr inbounds { i64, i32 }, ptr %5, i32 0, i32 0
  store i64 %0, ptr %7, align 4
  %8 = getelementptr inbounds { i64, i32 }, ptr %5, i32 0, i32 1
  store i32 %1, ptr %8, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %4, ptr align 4 %5, i64 12, i1 false)
  %9 = getelementptr inbounds %struct.rgb, ptr %3, i32 0, i32 0
  %10 = getelementptr inbounds %struct.triple, ptr %4, i32 0, i32 0
  %11 = load i32, ptr %10, align 4
  %12 = trunc i32 %11 to i8
  store i8 %12, ptr %9, align 1
  %13 = getelementptr inbounds %struct.rgb, ptr %3, i32 0, i32 1
  %14 = getelementptr inbounds %struct.triple, ptr %4, i32 0, i32 1
  %15 = load i32, ptr %14, align 4
  %16 = trunc i32 %15 to i8
  store i8 %16, ptr %13, align 1
  %17 = getelementptr inbounds %struct.rgb, ptr %3, i32 0, i32 2
  %18 = getelementptr inbounds %struct.triple, ptr %4, i32 0, i32 2
  %19 = load i32, ptr %18, align 4
  %20 = trunc i32 %19 to i8
  store i8 %20, ptr %17, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %6, ptr align 1 %3, i64 3, i1 false)
  %21 = load i24, ptr %6, align 4
  ret i24 %21
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local { i64, i32 } @widen(i24 %0) #0 {
  %2 = alloca %struct.triple, align 4
  %3 = alloca %struct.rgb, align 1
  %4 = alloca { i64, i32 }, align 8
  store i24 %0, ptr %3, align 1
  %5 = getelementptr inbounds %struct.triple, ptr %2, i32 0, i32 0
  %6 = getelementptr inbounds %struct.rgb, ptr %3, i32 0, i32 0
  %7 = load i8, ptr %6, align 1
  %8 = zext i8 %7 to i32
  store i32 %8, ptr %5, align 4
  %9 = getelementptr inbounds %struct.triple, ptr %2, i32 0, i32 1
  %10 = getelementptr inbounds %struct.rgb, ptr %3, i32 0, i32 1
  %11 = load i8, ptr %10, align 1
  %12 = zext i8 %11 to i32
  store i32 %12, ptr %9, align 4
  %13 = getelementptr inbounds %struct.triple, ptr %2, i32 0, i32 2
  %14 = getelementptr inbounds %struct.rgb, ptr %3, i32 0, i32 2
  %15 = load i8, ptr %14, align 1
  %16 = zext i8 %15 to i32
  store i32 %16, ptr %13, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 4 %2, i64 12, i1 false)
  %17 = load { i64, i32 }, ptr %4, align 8
  ret { i64, i32 } %17
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.rgb, align 1
  %3 = alloca %struct.triple, align 4
  %4 = alloca { i64, i32 }, align 4
  %5 = alloca i24, align 4
  %6 = alloca %struct.triple, align 4
  %7 = alloca { i64, i32 }, align 8
  store i32 0, ptr %1, align 4
  %8 = getelementptr inbounds %struct.triple, ptr %3, i32 0, i32 0
  store i32 1, ptr %8, align 4
  %9 = getelementptr inbounds %struct.triple, ptr %3, i32 0, i32 1
  store i32 2, ptr %9, align 4
  %10 = getelementptr inbounds %struct.triple, ptr %3, i32 0, i32 2
  store i32 3, ptr %10, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %4, ptr align 4 %3, i64 12, i1 false)
  %11 = getelementptr inbounds { i64, i32 }, ptr %4, i32 0, i32 0
  %12 = load i64, ptr %11, align 4
  %13 = getelementptr inbounds { i64, i32 }, ptr %4, i32 0, i32 1
  %14 = load i32, ptr %13, align 4
  %15 = call i24 @grey(i64 %12, i32 %14)
  store i24 %15, ptr %2, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %5, ptr align 1 %2, i64 3, i1 false)
  %16 = load i24, ptr %5, align 4
  %17 = call { i64, i32 } @widen(i24 %16)
  store { i64, i32 } %17, ptr %7, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %6, ptr align 8 %7, i64 12, i1 false)
  %18 = getelementptr inbounds %struct.triple, ptr %6, i32 0, i32 2
  %19 = load i32, ptr %18, align 4
  ret i32 %19
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
