; ModuleID = 'c-tests/intrinsics/constant-masks.c'
source_filename = "c-tests/intrinsics/constant-masks.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local <4 x i32> @choose(<4 x i32> noundef %0, <4 x i32> noundef %1) #0 {
  %3 = alloca <4 x i32>, align 16
  %4 = alloca <4 x i32>, align 16
  store <4 x i32> %0, ptr %3, align 16
  store <4 x i32> %1, ptr %4, align 16
  %5 = load <4 x i32>, ptr %3, align 16
  %6 = load <4 x i32>, ptr %4, align 16
  %7 = select <4 x i1> <i1 extractelement (<8 x i1> bitcast (<1 x i8> <i8 5> to <8 x i1>), i32 0), i1 extractelement (<8 x i1> bitcast (<1 x i8> <i8 5> to <8 x i1>), i32 1), i1 extractelement (<8 x i1> bitcast (<1 x i8> <i8 5> to <8 x i1>), i32 2), i1 extractelement (<8 x i1> bitcast (<1 x i8> <i8 5> to <8 x i1>), i32 3)>, <4 x i32> %5, <4 x i32> %6
  ret <4 x i32> %7
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local zeroext i8 @never(<4 x i32> noundef %0) #0 {
  %2 = alloca <4 x i32>, align 16
  store <4 x i32> %0, ptr %2, align 16
  %3 = load <4 x i32>, ptr %2, align 16
  %4 = load <4 x i32>, ptr %2, align 16
  ret i8 0
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local zeroext i8 @always(<4 x i32> noundef %0) #0 {
  %2 = alloca <4 x i32>, align 16
  store <4 x i32> %0, ptr %2, align 16
  %3 = load <4 x i32>, ptr %2, align 16
  %4 = load <4 x i32>, ptr %2, align 16
  ret i8 bitcast (<8 x i1> <i1 extractelement (<8 x i1> bitcast (<1 x i8> <i8 5> to <8 x i1>), i32 0), i1 extractelement (<8 x i1> bitcast (<1 x i8> <i8 5> to <8 x i1>), i32 1), i1 extractelement (<8 x i1> bitcast (<1 x i8> <i8 5> to <8 x i1>), i32 2), i1 extractelement (<8 x i1> bitcast (<1 x i8> <i8 5> to <8 x i1>), i32 3), i1 false, i1 false, i1 false, i1 false> to i8)
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="128" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+avx,+avx2,+avx512f,+avx512vl,+cmov,+crc32,+cx8,+evex512,+f16c,+fma,+fxsr,+mmx,+popcnt,+sse,+sse2,+sse3,+sse4.1,+sse4.2,+ssse3,+x87,+xsave" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
