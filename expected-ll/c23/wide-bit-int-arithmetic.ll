; ModuleID = 'c-tests/c23/wide-bit-int-arithmetic.c'
source_filename = "c-tests/c23/wide-bit-int-arithmetic.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [5 x i8] c" %d\0A\00", align 1
@.str.1 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca i256, align 8
  %3 = alloca i256, align 8
  %4 = alloca i32, align 4
  %5 = alloca i256, align 8
  %6 = alloca i256, align 8
  store i32 0, ptr %1, align 4
  store i256 1, ptr %2, align 8
  store i256 1, ptr %3, align 8
  store i32 2, ptr %4, align 4
  br label %7

7:                                                ; preds = %15, %0
  %8 = load i32, ptr %4, align 4
  %9 = icmp sle i32 %8, 50
  br i1 %9, label %10, label %18

10:                                               ; preds = %7
  %11 = load i32, ptr %4, align 4
  %12 = sext i32 %11 to i256
  %13 = load i256, ptr %3, align 8
  %14 = mul i256 %13, %12
  store i256 %14, ptr %3, align 8
  br label %15

15:                                               ; preds = %10
  %16 = load i32, ptr %4, align 4
  %17 = add nsw i32 %16, 1
  store i32 %17, ptr %4, align 4
  br label %7, !llvm.loop !6

18:                                               ; preds = %7
  store i256 57896044618658097711785492504343953926634992332820282019728792003956564819949, ptr %5, align 8
  call void @show(ptr noundef byval(i256) align 8 %5)
  %19 = load i256, ptr %2, align 8
  %20 = shl i256 %19, 255
  %21 = sub i256 %20, 19
  %22 = icmp eq i256 %21, 57896044618658097711785492504343953926634992332820282019728792003956564819949
  %23 = zext i1 %22 to i32
  %24 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %23)
  %25 = load i256, ptr %3, align 8
  store i256 %25, ptr %6, align 8
  call void @show(ptr noundef byval(i256) align 8 %6)
  %26 = call i32 @puts(ptr noundef @.str.1)
  %27 = load i32, ptr %1, align 4
  ret i32 %27
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @show(ptr noundef byval(i256) align 8 %0) #0 {
  %2 = alloca i256, align 8
  %3 = alloca i256, align 8
  %4 = load i256, ptr %0, align 8
  store i256 %4, ptr %2, align 8
  %5 = load i256, ptr %2, align 8
  %6 = icmp uge i256 %5, 10
  br i1 %6, label %7, label %10

7:                                                ; preds = %1
  %8 = load i256, ptr %2, align 8
  %9 = udiv i256 %8, 10
  store i256 %9, ptr %3, align 8
  call void @show(ptr noundef byval(i256) align 8 %3)
  br label %10

10:                                               ; preds = %7, %1
  %11 = load i256, ptr %2, align 8
  %12 = urem i256 %11, 10
  %13 = trunc i256 %12 to i32
  %14 = add nsw i32 48, %13
  %15 = call i32 @putchar(i32 noundef %14)
  ret void
}

declare i32 @printf(ptr noundef, ...) #1

declare i32 @puts(ptr noundef) #1

declare i32 @putchar(i32 noundef) #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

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
