; ModuleID = 'c-tests/constants/folding-with-addresses.c'
source_filename = "c-tests/constants/folding-with-addresses.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@array = dso_local global [10 x i32] zeroinitializer, align 16
@other = dso_local global i32 0, align 4
@maybe = extern_weak global i32, align 4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @fold() #0 {
  %1 = alloca i64, align 8
  %2 = icmp eq ptr getelementptr inbounds ([10 x i32], ptr @array, i64 0, i64 1), getelementptr inbounds ([10 x i32], ptr @array, i64 0, i64 2)
  %3 = zext i1 %2 to i32
  %4 = sext i32 %3 to i64
  store i64 %4, ptr %1, align 8
  store i64 0, ptr %1, align 8
  %5 = icmp ne ptr @maybe, null
  %6 = zext i1 %5 to i32
  %7 = sext i32 %6 to i64
  store i64 %7, ptr %1, align 8
  store i64 0, ptr %1, align 8
  %8 = sdiv exact i64 sub (i64 ptrtoint (ptr getelementptr inbounds ([10 x i32], ptr @array, i64 0, i64 3) to i64), i64 ptrtoint (ptr getelementptr inbounds ([10 x i32], ptr @array, i64 0, i64 1) to i64)), 4
  store i64 %8, ptr %1, align 8
  store i64 0, ptr %1, align 8
  store i64 xor (i64 ptrtoint (ptr @array to i64), i64 3), ptr %1, align 8
  %9 = shl i64 ptrtoint (ptr @array to i64), 3
  store i64 %9, ptr %1, align 8
  store i64 add (i64 ptrtoint (ptr @array to i64), i64 7), ptr %1, align 8
  store i64 sub nsw (i64 0, i64 ptrtoint (ptr @array to i64)), ptr %1, align 8
  %10 = sext i8 ptrtoint (ptr @array to i8) to i64
  store i64 %10, ptr %1, align 8
  %11 = load i32, ptr @array, align 4
  %12 = sext i32 %11 to i64
  store i64 %12, ptr %1, align 8
  store i64 ptrtoint (ptr getelementptr inbounds (i32, ptr null, i64 3) to i64), ptr %1, align 8
  store i64 poison, ptr %1, align 8
  store i64 poison, ptr %1, align 8
  %13 = load i64, ptr %1, align 8
  ret i64 %13
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
