; ModuleID = 'c-tests/preprocessor/deferred-call-one-step-per-scan.c'
source_filename = "c-tests/preprocessor/deferred-call-one-step-per-scan.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@level = dso_local global i32 4, align 4
@.str = private unnamed_addr constant [19 x i8] c"WRAP_AGAIN ()([q])\00", align 1
@.str.1 = private unnamed_addr constant [21 x i8] c"WRAP_AGAIN ()([[q]])\00", align 1
@.str.2 = private unnamed_addr constant [23 x i8] c"WRAP_AGAIN ()([[[q]]])\00", align 1
@.str.3 = private unnamed_addr constant [25 x i8] c"WRAP_AGAIN ()([[[[q]]]])\00", align 1
@.str.4 = private unnamed_addr constant [8 x i8] c"SAME(1)\00", align 1
@.str.5 = private unnamed_addr constant [7 x i8] c"%d %d\0A\00", align 1
@.str.6 = private unnamed_addr constant [2 x i8] c"\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  call void @show(ptr noundef @.str)
  call void @show(ptr noundef @.str.1)
  call void @show(ptr noundef @.str.2)
  call void @show(ptr noundef @.str.3)
  call void @show(ptr noundef @.str.4)
  %2 = load i32, ptr @level, align 4
  %3 = mul nsw i32 %2, 10
  %4 = load i32, ptr @level, align 4
  %5 = mul nsw i32 %4, 10
  %6 = mul nsw i32 2, %5
  %7 = call i32 (ptr, ...) @printf(ptr noundef @.str.5, i32 noundef %3, i32 noundef %6)
  ret i32 0
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @show(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  br label %3

3:                                                ; preds = %18, %1
  %4 = load ptr, ptr %2, align 8
  %5 = load i8, ptr %4, align 1
  %6 = icmp ne i8 %5, 0
  br i1 %6, label %7, label %21

7:                                                ; preds = %3
  %8 = load ptr, ptr %2, align 8
  %9 = load i8, ptr %8, align 1
  %10 = sext i8 %9 to i32
  %11 = icmp ne i32 %10, 32
  br i1 %11, label %12, label %17

12:                                               ; preds = %7
  %13 = load ptr, ptr %2, align 8
  %14 = load i8, ptr %13, align 1
  %15 = sext i8 %14 to i32
  %16 = call i32 @putchar(i32 noundef %15)
  br label %17

17:                                               ; preds = %12, %7
  br label %18

18:                                               ; preds = %17
  %19 = load ptr, ptr %2, align 8
  %20 = getelementptr inbounds i8, ptr %19, i32 1
  store ptr %20, ptr %2, align 8
  br label %3, !llvm.loop !6

21:                                               ; preds = %3
  %22 = call i32 (ptr, ...) @printf(ptr noundef @.str.6)
  ret void
}

declare i32 @printf(ptr noundef, ...) #1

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
