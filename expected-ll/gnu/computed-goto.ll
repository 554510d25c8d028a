; ModuleID = 'c-tests/gnu/computed-goto.c'
source_filename = "c-tests/gnu/computed-goto.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@run.handlers = internal constant [3 x ptr] [ptr blockaddress(@run, %31), ptr blockaddress(@run, %11), ptr blockaddress(@run, %21)], align 16
@.str = private unnamed_addr constant [5 x i8] c"\01\02\02\01\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @run(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  store ptr %0, ptr %2, align 8
  store i32 0, ptr %3, align 4
  %4 = load ptr, ptr %2, align 8
  %5 = getelementptr inbounds i8, ptr %4, i32 1
  store ptr %5, ptr %2, align 8
  %6 = load i8, ptr %4, align 1
  %7 = sext i8 %6 to i32
  %8 = sext i32 %7 to i64
  %9 = getelementptr inbounds [3 x ptr], ptr @run.handlers, i64 0, i64 %8
  %10 = load ptr, ptr %9, align 8
  br label %33

11:                                               ; preds = %33
  %12 = load i32, ptr %3, align 4
  %13 = add nsw i32 %12, 1
  store i32 %13, ptr %3, align 4
  %14 = load ptr, ptr %2, align 8
  %15 = getelementptr inbounds i8, ptr %14, i32 1
  store ptr %15, ptr %2, align 8
  %16 = load i8, ptr %14, align 1
  %17 = sext i8 %16 to i32
  %18 = sext i32 %17 to i64
  %19 = getelementptr inbounds [3 x ptr], ptr @run.handlers, i64 0, i64 %18
  %20 = load ptr, ptr %19, align 8
  br label %33

21:                                               ; preds = %33
  %22 = load i32, ptr %3, align 4
  %23 = mul nsw i32 %22, 2
  store i32 %23, ptr %3, align 4
  %24 = load ptr, ptr %2, align 8
  %25 = getelementptr inbounds i8, ptr %24, i32 1
  store ptr %25, ptr %2, align 8
  %26 = load i8, ptr %24, align 1
  %27 = sext i8 %26 to i32
  %28 = sext i32 %27 to i64
  %29 = getelementptr inbounds [3 x ptr], ptr @run.handlers, i64 0, i64 %28
  %30 = load ptr, ptr %29, align 8
  br label %33

31:                                               ; preds = %33
  %32 = load i32, ptr %3, align 4
  ret i32 %32

33:                                               ; preds = %21, %11, %1
  %34 = phi ptr [ %10, %1 ], [ %20, %11 ], [ %30, %21 ]
  indirectbr ptr %34, [label %31, label %11, label %21]
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %2 = call i32 @run(ptr noundef @.str)
  ret i32 %2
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
