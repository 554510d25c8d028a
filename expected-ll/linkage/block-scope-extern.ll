; ModuleID = 'c-tests/linkage/block-scope-extern.c'
source_filename = "c-tests/linkage/block-scope-extern.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@hidden = internal global i32 7, align 4
@.str = private unnamed_addr constant [12 x i8] c"%ld %ld %d\0A\00", align 1
@balance = dso_local global i64 100, align 8
@.str.1 = private unnamed_addr constant [4 x i8] c"%d\0A\00", align 1
@own_copy.balance = internal global i32 1000, align 4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca i64, align 8
  store i32 0, ptr %1, align 4
  %3 = load i32, ptr @hidden, align 4
  call void @deposit(i32 noundef %3)
  %4 = call i64 @peek(i64 noundef -1)
  store i64 %4, ptr %2, align 8
  %5 = call i32 @own_copy()
  %6 = load i64, ptr @balance, align 8
  %7 = load i64, ptr %2, align 8
  %8 = call i32 @own_copy()
  %9 = call i32 (ptr, ...) @printf(ptr noundef @.str, i64 noundef %6, i64 noundef %7, i32 noundef %8)
  %10 = call i32 @thirty()
  %11 = call i32 @defined_below(i32 noundef %10)
  %12 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %11)
  ret i32 0
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @deposit(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sext i32 %3 to i64
  %5 = load i64, ptr @balance, align 8
  %6 = add nsw i64 %5, %4
  store i64 %6, ptr @balance, align 8
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i64 @peek(i64 noundef %0) #0 {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  %3 = load i64, ptr @balance, align 8
  %4 = mul nsw i64 %3, 2
  store i64 %4, ptr @balance, align 8
  %5 = load i64, ptr %2, align 8
  ret i64 %5
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @own_copy() #0 {
  %1 = load i32, ptr @own_copy.balance, align 4
  %2 = add nsw i32 %1, 1
  store i32 %2, ptr @own_copy.balance, align 4
  ret i32 %2
}

declare i32 @printf(ptr noundef, ...) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @defined_below(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = load i32, ptr @hidden, align 4
  %5 = add nsw i32 %3, %4
  ret i32 %5
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @thirty() #0 {
  ret i32 30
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
