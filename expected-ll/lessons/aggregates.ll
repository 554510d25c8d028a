; ModuleID = 'c-tests/lessons/aggregates.c'
source_filename = "c-tests/lessons/aggregates.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.item = type { i8, double, [3 x i16] }
%union.word = type { i32, [4 x i8] }

@primes = dso_local global [4 x i32] [i32 2, i32 3, i32 5, i32 7], align 16
@first = dso_local global %struct.item { i8 97, double 1.500000e+00, [3 x i16] [i16 1, i16 2, i16 3] }, align 8
@word = dso_local global %union.word { i32 42, [4 x i8] undef }, align 4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @copy(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %3, ptr align 8 @first, i64 24, i1 false)
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local <4 x i32> @bits_of_sum(<4 x float> noundef %0, <4 x float> noundef %1) #2 {
  %3 = alloca <4 x float>, align 16
  %4 = alloca <4 x float>, align 16
  store <4 x float> %0, ptr %3, align 16
  store <4 x float> %1, ptr %4, align 16
  %5 = load <4 x float>, ptr %3, align 16
  %6 = load <4 x float>, ptr %4, align 16
  %7 = fadd <4 x float> %5, %6
  %8 = bitcast <4 x float> %7 to <4 x i32>
  ret <4 x i32> %8
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #2 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.item, align 8
  %3 = alloca <4 x float>, align 16
  %4 = alloca <4 x float>, align 16
  store i32 0, ptr %1, align 4
  call void @copy(ptr noundef %2)
  %5 = getelementptr inbounds %struct.item, ptr %2, i32 0, i32 2
  %6 = getelementptr inbounds [3 x i16], ptr %5, i64 0, i64 1
  %7 = load i16, ptr %6, align 2
  %8 = sext i16 %7 to i32
  %9 = load i32, ptr @primes, align 16
  %10 = sub nsw i32 %8, %9
  store <4 x float> zeroinitializer, ptr %3, align 16
  %11 = load <4 x float>, ptr %3, align 16
  store <4 x float> zeroinitializer, ptr %4, align 16
  %12 = load <4 x float>, ptr %4, align 16
  %13 = call <4 x i32> @bits_of_sum(<4 x float> noundef %11, <4 x float> noundef %12)
  %14 = extractelement <4 x i32> %13, i32 0
  %15 = add nsw i32 %10, %14
  ret i32 %15
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="128" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
