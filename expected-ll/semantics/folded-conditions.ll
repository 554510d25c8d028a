; ModuleID = 'c-tests/semantics/folded-conditions.c'
source_filename = "c-tests/semantics/folded-conditions.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@table = internal constant [3 x i32] [i32 1, i32 0, i32 2], align 4
@.str = private unnamed_addr constant [5 x i8] c"name\00", align 1
@.str.1 = private unnamed_addr constant [2 x i8] c"a\00", align 1
@missing = extern_weak global i32, align 4
@array = dso_local global [4 x i32] zeroinitializer, align 16
@other = dso_local global [4 x i32] zeroinitializer, align 16
@variable = dso_local global i32 0, align 4
@shifted = dso_local global [4 x i32] [i32 -2147483648, i32 -2147483648, i32 0, i32 -1], align 16

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @constants() #0 {
  %1 = call i32 @effect()
  %2 = load i32, ptr getelementptr inbounds ([3 x i32], ptr @table, i64 0, i64 2), align 4
  ret i32 %2
}

declare i32 @effect() #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @members() #0 {
  %1 = call i32 @effect()
  ret i32 1
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @strings() #0 {
  %1 = call i32 @effect()
  br i1 true, label %2, label %4

2:                                                ; preds = %0
  %3 = call i32 @effect()
  br label %4

4:                                                ; preds = %2, %0
  ret i32 1
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @addresses() #0 {
  %1 = call i32 @effect()
  %2 = icmp ne ptr @missing, null
  br i1 %2, label %3, label %5

3:                                                ; preds = %0
  %4 = call i32 @effect()
  br label %5

5:                                                ; preds = %3, %0
  %6 = icmp eq ptr getelementptr inbounds (i32, ptr @array, i64 4), @other
  br i1 %6, label %7, label %9

7:                                                ; preds = %5
  %8 = call i32 @effect()
  br label %9

9:                                                ; preds = %7, %5
  ret i32 1
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @locals() #0 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  store i32 1, ptr %1, align 4
  %4 = load i32, ptr @variable, align 4
  store i32 %4, ptr %2, align 4
  %5 = call i32 @effect()
  %6 = load i32, ptr %2, align 4
  %7 = icmp ne i32 %6, 0
  br i1 %7, label %8, label %10

8:                                                ; preds = %0
  %9 = call i32 @effect()
  br label %10

10:                                               ; preds = %8, %0
  %11 = call i32 @effect()
  ret i32 1
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @overflow() #0 {
  br i1 true, label %1, label %3

1:                                                ; preds = %0
  %2 = call i32 @effect()
  br label %3

3:                                                ; preds = %1, %0
  %4 = call i32 @effect()
  br i1 poison, label %5, label %7

5:                                                ; preds = %3
  %6 = call i32 @effect()
  br label %7

7:                                                ; preds = %5, %3
  br i1 true, label %8, label %10

8:                                                ; preds = %7
  %9 = call i32 @effect()
  br label %10

10:                                               ; preds = %8, %7
  br i1 true, label %11, label %13

11:                                               ; preds = %10
  %12 = call i32 @effect()
  br label %13

13:                                               ; preds = %11, %10
  br i1 poison, label %14, label %16

14:                                               ; preds = %13
  %15 = call i32 @effect()
  br label %16

16:                                               ; preds = %14, %13
  br i1 poison, label %17, label %19

17:                                               ; preds = %16
  %18 = call i32 @effect()
  br label %19

19:                                               ; preds = %17, %16
  ret i32 0
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @effects() #0 {
  %1 = call i32 @effect()
  br i1 false, label %2, label %4

2:                                                ; preds = %0
  %3 = call i32 @effect()
  br label %4

4:                                                ; preds = %2, %0
  %5 = call i32 @effect()
  %6 = icmp ne i32 %5, 0
  br i1 %6, label %7, label %10

7:                                                ; preds = %4
  br i1 false, label %8, label %10

8:                                                ; preds = %7
  %9 = call i32 @effect()
  br label %10

10:                                               ; preds = %8, %7, %4
  %11 = load i32, ptr @variable, align 4
  %12 = icmp ne i32 %11, 0
  br i1 %12, label %14, label %13

13:                                               ; preds = %10
  br i1 true, label %14, label %16

14:                                               ; preds = %13, %10
  %15 = call i32 @effect()
  br label %16

16:                                               ; preds = %14, %13
  ret i32 0
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @floats() #0 {
  br i1 false, label %1, label %3

1:                                                ; preds = %0
  %2 = call i32 @effect()
  br label %3

3:                                                ; preds = %1, %0
  %4 = call i32 @effect()
  ret i32 0
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @statements() #0 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %3 = load i32, ptr %1, align 4
  store i32 %3, ptr %2, align 4
  %4 = load i32, ptr %2, align 4
  %5 = icmp ne i32 %4, 0
  br i1 %5, label %6, label %8

6:                                                ; preds = %0
  %7 = call i32 @effect()
  br label %8

8:                                                ; preds = %6, %0
  ret i32 0
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @local_addresses() #0 {
  %1 = alloca i32, align 4
  %2 = alloca ptr, align 8
  %3 = alloca [2 x ptr], align 16
  store ptr %1, ptr %2, align 8
  store ptr %1, ptr %3, align 8
  %4 = getelementptr inbounds ptr, ptr %3, i64 1
  store ptr null, ptr %4, align 8
  %5 = load ptr, ptr %2, align 8
  %6 = icmp ne ptr %5, null
  br i1 %6, label %14, label %7

7:                                                ; preds = %0
  %8 = getelementptr inbounds [2 x ptr], ptr %3, i64 0, i64 1
  %9 = load ptr, ptr %8, align 8
  %10 = icmp ne ptr %9, null
  br i1 %10, label %14, label %11

11:                                               ; preds = %7
  %12 = call i32 @effect()
  %13 = icmp ne i32 %12, 0
  br label %14

14:                                               ; preds = %11, %7, %0
  %15 = phi i1 [ true, %7 ], [ true, %0 ], [ %13, %11 ]
  %16 = zext i1 %15 to i32
  ret i32 %16
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @no_values() #0 {
  %1 = call i32 @effect()
  %2 = icmp ne i32 %1, 0
  br i1 %2, label %3, label %4

3:                                                ; preds = %0
  br label %5

4:                                                ; preds = %0
  br label %5

5:                                                ; preds = %4, %3
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @discarded() #0 {
  %1 = call i32 @effect()
  %2 = icmp ne i32 %1, 0
  %3 = zext i1 %2 to i32
  %4 = add nsw i32 %3, 0
  ret i32 %4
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
