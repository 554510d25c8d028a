; ModuleID = 'c-tests/warnings/fixed-outcomes.c'
source_filename = "c-tests/warnings/fixed-outcomes.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.user = type { [8 x i8] }

@colour = dso_local global i32 0, align 4
@shape = dso_local global i32 0, align 4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @f(i32 noundef %0, i32 noundef %1, ptr noundef %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  store i32 %0, ptr %5, align 4
  store i32 %1, ptr %6, align 4
  store ptr %2, ptr %7, align 8
  %8 = load i32, ptr %5, align 4
  %9 = icmp slt i32 %8, 0
  br i1 %9, label %10, label %14

10:                                               ; preds = %3
  %11 = load i32, ptr %5, align 4
  %12 = icmp sgt i32 %11, 9
  br i1 %12, label %13, label %14

13:                                               ; preds = %10
  store i32 1, ptr %4, align 4
  br label %62

14:                                               ; preds = %10, %3
  %15 = load i32, ptr %5, align 4
  %16 = icmp sgt i32 %15, 0
  br i1 %16, label %17, label %20

17:                                               ; preds = %14
  %18 = load i32, ptr %5, align 4
  %19 = icmp slt i32 %18, 2
  br i1 %19, label %23, label %20

20:                                               ; preds = %17, %14
  %21 = load i32, ptr %5, align 4
  %22 = icmp eq i32 %21, 7
  br i1 %22, label %23, label %24

23:                                               ; preds = %20, %17
  store i32 1, ptr %4, align 4
  br label %62

24:                                               ; preds = %20
  %25 = load i32, ptr %5, align 4
  %26 = and i32 %25, 8
  %27 = icmp eq i32 %26, 4
  br i1 %27, label %28, label %29

28:                                               ; preds = %24
  store i32 1, ptr %4, align 4
  br label %62

29:                                               ; preds = %24
  %30 = load i32, ptr %6, align 4
  %31 = icmp uge i32 %30, 0
  br i1 %31, label %32, label %33

32:                                               ; preds = %29
  store i32 1, ptr %4, align 4
  br label %62

33:                                               ; preds = %29
  %34 = load ptr, ptr %7, align 8
  %35 = getelementptr inbounds %struct.user, ptr %34, i32 0, i32 0
  %36 = getelementptr inbounds [8 x i8], ptr %35, i64 0, i64 0
  %37 = icmp eq ptr %36, null
  br i1 %37, label %38, label %39

38:                                               ; preds = %33
  store i32 1, ptr %4, align 4
  br label %62

39:                                               ; preds = %33
  %40 = load ptr, ptr %7, align 8
  %41 = getelementptr inbounds %struct.user, ptr %40, i32 0, i32 0
  %42 = getelementptr inbounds [8 x i8], ptr %41, i64 0, i64 0
  %43 = icmp ne ptr %42, null
  br i1 %43, label %45, label %44

44:                                               ; preds = %39
  store i32 1, ptr %4, align 4
  br label %62

45:                                               ; preds = %39
  %46 = load i32, ptr @colour, align 4
  %47 = load i32, ptr @shape, align 4
  %48 = icmp eq i32 %46, %47
  br i1 %48, label %49, label %50

49:                                               ; preds = %45
  store i32 1, ptr %4, align 4
  br label %62

50:                                               ; preds = %45
  %51 = load i32, ptr @colour, align 4
  %52 = icmp eq i32 %51, 0
  br i1 %52, label %53, label %54

53:                                               ; preds = %50
  store i32 1, ptr %4, align 4
  br label %62

54:                                               ; preds = %50
  store i32 0, ptr @colour, align 4
  store i32 0, ptr @colour, align 4
  store i32 -2147483648, ptr %5, align 4
  store i32 0, ptr %5, align 4
  store i32 -4, ptr %5, align 4
  %55 = load i32, ptr %5, align 4
  %56 = icmp ne i32 %55, 1
  br i1 %56, label %60, label %57

57:                                               ; preds = %54
  %58 = load i32, ptr %5, align 4
  %59 = icmp ne i32 %58, 2
  br i1 %59, label %60, label %61

60:                                               ; preds = %57, %54
  store i32 1, ptr %4, align 4
  br label %62

61:                                               ; preds = %57
  store i32 0, ptr %4, align 4
  br label %62

62:                                               ; preds = %61, %60, %53, %49, %44, %38, %32, %28, %23, %13
  %63 = load i32, ptr %4, align 4
  ret i32 %63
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
