; ModuleID = 'c-tests/expressions/const-address-arithmetic.c'
source_filename = "c-tests/expressions/const-address-arithmetic.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.shelf = type { i8, [4 x i32] }

@.str = private unnamed_addr constant [7 x i8] c"%d %d\0A\00", align 1
@left = internal global i64 ptrtoint (ptr getelementptr (i8, ptr @letters, i64 3) to i64), align 8
@letters = internal global [9 x i8] c"abcdefgh\00", align 1
@right = internal global i64 ptrtoint (ptr getelementptr (i8, ptr @letters, i64 5) to i64), align 8
@.str.1 = private unnamed_addr constant [10 x i8] c"%d %d %c\0A\00", align 1
@deep = internal global ptr getelementptr (i8, ptr @shelves, i64 48), align 8
@swapped = internal global ptr getelementptr (i8, ptr @shelves, i64 56), align 8
@bytes = internal global ptr getelementptr (i8, ptr @shelves, i64 40), align 8
@.str.2 = private unnamed_addr constant [10 x i8] c"%s %s %d\0A\00", align 1
@tail = internal global ptr getelementptr (i8, ptr @.str.3, i64 4), align 8
@picked = internal global ptr getelementptr (i8, ptr @letters, i64 1), align 8
@literal = internal global ptr getelementptr (i8, ptr @.compoundliteral, i64 8), align 8
@shelves = internal global [3 x %struct.shelf] [%struct.shelf zeroinitializer, %struct.shelf zeroinitializer, %struct.shelf { i8 122, [4 x i32] [i32 5, i32 6, i32 7, i32 8] }], align 16
@.str.3 = private unnamed_addr constant [9 x i8] c"overflow\00", align 1
@.compoundliteral = internal global [3 x i32] [i32 40, i32 50, i32 60], align 4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %2 = load i64, ptr @left, align 8
  %3 = sub i64 %2, ptrtoint (ptr @letters to i64)
  %4 = trunc i64 %3 to i32
  %5 = load i64, ptr @right, align 8
  %6 = sub i64 %5, ptrtoint (ptr @letters to i64)
  %7 = trunc i64 %6 to i32
  %8 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %4, i32 noundef %7)
  %9 = load ptr, ptr @deep, align 8
  %10 = load i32, ptr %9, align 4
  %11 = load ptr, ptr @swapped, align 8
  %12 = load i32, ptr %11, align 4
  %13 = load ptr, ptr @bytes, align 8
  %14 = load i8, ptr %13, align 1
  %15 = sext i8 %14 to i32
  %16 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %10, i32 noundef %12, i32 noundef %15)
  %17 = load ptr, ptr @tail, align 8
  %18 = load ptr, ptr @picked, align 8
  %19 = load ptr, ptr @literal, align 8
  %20 = load i32, ptr %19, align 4
  %21 = call i32 (ptr, ...) @printf(ptr noundef @.str.2, ptr noundef %17, ptr noundef %18, i32 noundef %20)
  ret i32 0
}

declare i32 @printf(ptr noundef, ...) #1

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
