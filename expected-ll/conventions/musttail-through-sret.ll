; ModuleID = 'c-tests/conventions/musttail-through-sret.c'
source_filename = "c-tests/conventions/musttail-through-sret.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.large = type { [5 x i64] }

@.str = private unnamed_addr constant [9 x i8] c"%ld %ld\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca %struct.large, align 8
  %2 = call i64 @sum(i64 noundef 10000000, i64 noundef 0)
  call void @forward(ptr dead_on_unwind writable sret(%struct.large) align 8 %1, i32 noundef 1)
  %3 = getelementptr inbounds %struct.large, ptr %1, i32 0, i32 0
  %4 = getelementptr inbounds [5 x i64], ptr %3, i64 0, i64 1
  %5 = load i64, ptr %4, align 8
  %6 = call i32 (ptr, ...) @printf(ptr noundef @.str, i64 noundef %2, i64 noundef %5)
  ret i32 0
}

declare i32 @printf(ptr noundef, ...) #1

; Function Attrs: noinline nounwind optnone uwtable
define internal i64 @sum(i64 noundef %0, i64 noundef %1) #0 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  %6 = load i64, ptr %4, align 8
  %7 = icmp eq i64 %6, 0
  br i1 %7, label %8, label %10

8:                                                ; preds = %2
  %9 = load i64, ptr %5, align 8
  store i64 %9, ptr %3, align 8
  br label %18

10:                                               ; preds = %2
  %11 = load i64, ptr %4, align 8
  %12 = sub nsw i64 %11, 1
  %13 = load i64, ptr %5, align 8
  %14 = load i64, ptr %4, align 8
  %15 = add nsw i64 %13, %14
  %16 = musttail call i64 @sum(i64 noundef %12, i64 noundef %15)
  ret i64 %16

17:                                               ; No predecessors!
  store i64 undef, ptr %3, align 8
  br label %18

18:                                               ; preds = %17, %8
  %19 = load i64, ptr %3, align 8
  ret i64 %19
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @forward(ptr dead_on_unwind noalias writable sret(%struct.large) align 8 %0, i32 noundef %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca %struct.large, align 8
  store i32 %1, ptr %3, align 4
  %5 = load i32, ptr %3, align 4
  %6 = add nsw i32 %5, 1
  musttail call void @fill(ptr dead_on_unwind writable sret(%struct.large) align 8 %0, i32 noundef %6)
  ret void

7:                                                ; No predecessors!
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @fill(ptr dead_on_unwind noalias writable sret(%struct.large) align 8 %0, i32 noundef %1) #0 {
  %3 = alloca i32, align 4
  store i32 %1, ptr %3, align 4
  %4 = getelementptr inbounds %struct.large, ptr %0, i32 0, i32 0
  %5 = load i32, ptr %3, align 4
  %6 = sext i32 %5 to i64
  store i64 %6, ptr %4, align 8
  %7 = getelementptr inbounds i64, ptr %4, i64 1
  %8 = load i32, ptr %3, align 4
  %9 = sext i32 %8 to i64
  store i64 %9, ptr %7, align 8
  %10 = getelementptr inbounds i64, ptr %4, i64 2
  %11 = getelementptr inbounds i64, ptr %4, i64 5
  br label %12

12:                                               ; preds = %12, %2
  %13 = phi ptr [ %10, %2 ], [ %14, %12 ]
  store i64 0, ptr %13, align 8
  %14 = getelementptr inbounds i64, ptr %13, i64 1
  %15 = icmp eq ptr %14, %11
  br i1 %15, label %16, label %12

16:                                               ; preds = %12
  ret void
}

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
