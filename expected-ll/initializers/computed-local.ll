; ModuleID = 'c-tests/initializers/computed-local.c'
source_filename = "c-tests/initializers/computed-local.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.span = type { i32, i32, i32 }

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @build(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca %struct.span, align 4
  %4 = alloca [6 x i32], align 16
  store i32 %0, ptr %2, align 4
  %5 = getelementptr inbounds %struct.span, ptr %3, i32 0, i32 0
  %6 = load i32, ptr %2, align 4
  store i32 %6, ptr %5, align 4
  %7 = getelementptr inbounds %struct.span, ptr %3, i32 0, i32 1
  %8 = load i32, ptr %2, align 4
  %9 = add nsw i32 %8, 4
  store i32 %9, ptr %7, align 4
  %10 = getelementptr inbounds %struct.span, ptr %3, i32 0, i32 2
  store i32 0, ptr %10, align 4
  %11 = load i32, ptr %2, align 4
  store i32 %11, ptr %4, align 4
  %12 = getelementptr inbounds i32, ptr %4, i64 1
  %13 = load i32, ptr %2, align 4
  %14 = mul nsw i32 2, %13
  store i32 %14, ptr %12, align 4
  %15 = getelementptr inbounds i32, ptr %4, i64 2
  %16 = getelementptr inbounds i32, ptr %4, i64 6
  br label %17

17:                                               ; preds = %17, %1
  %18 = phi ptr [ %15, %1 ], [ %19, %17 ]
  store i32 0, ptr %18, align 4
  %19 = getelementptr inbounds i32, ptr %18, i64 1
  %20 = icmp eq ptr %19, %16
  br i1 %20, label %21, label %17

21:                                               ; preds = %17
  %22 = getelementptr inbounds %struct.span, ptr %3, i32 0, i32 1
  %23 = load i32, ptr %22, align 4
  %24 = getelementptr inbounds %struct.span, ptr %3, i32 0, i32 2
  %25 = load i32, ptr %24, align 4
  %26 = add nsw i32 %23, %25
  %27 = getelementptr inbounds [6 x i32], ptr %4, i64 0, i64 1
  %28 = load i32, ptr %27, align 4
  %29 = add nsw i32 %26, %28
  %30 = getelementptr inbounds [6 x i32], ptr %4, i64 0, i64 5
  %31 = load i32, ptr %30, align 4
  %32 = add nsw i32 %29, %31
  ret i32 %32
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %2 = call i32 @build(i32 noundef 3)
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
