; ModuleID = 'c-tests/warnings/pointless-expressions.c'
source_filename = "c-tests/warnings/pointless-expressions.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.flags = type { i8, [3 x i8] }

@counts = dso_local global [256 x i32] zeroinitializer, align 16
@.str = private unnamed_addr constant [8 x i8] c"count: \00", align 1
@flags = dso_local global %struct.flags zeroinitializer, align 4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @mistakes(i32 noundef %0, i8 noundef zeroext %1, i8 noundef signext %2, double noundef %3, ptr noundef %4) #0 {
  %6 = alloca i32, align 4
  %7 = alloca i8, align 1
  %8 = alloca i8, align 1
  %9 = alloca double, align 8
  %10 = alloca ptr, align 8
  store i32 %0, ptr %6, align 4
  store i8 %1, ptr %7, align 1
  store i8 %2, ptr %8, align 1
  store double %3, ptr %9, align 8
  store ptr %4, ptr %10, align 8
  %11 = load i32, ptr %6, align 4
  store i32 %11, ptr %6, align 4
  %12 = load i32, ptr %6, align 4
  %13 = load i32, ptr %6, align 4
  %14 = icmp eq i32 %12, %13
  %15 = zext i1 %14 to i32
  %16 = load i32, ptr %6, align 4
  %17 = add nsw i32 %16, %15
  store i32 %17, ptr %6, align 4
  %18 = load i32, ptr %6, align 4
  %19 = icmp slt i32 0, %18
  %20 = zext i1 %19 to i32
  %21 = icmp slt i32 %20, 9
  %22 = zext i1 %21 to i32
  %23 = load i32, ptr %6, align 4
  %24 = add nsw i32 %23, %22
  store i32 %24, ptr %6, align 4
  %25 = load i8, ptr %7, align 1
  %26 = zext i8 %25 to i32
  %27 = icmp eq i32 %26, -1
  %28 = zext i1 %27 to i32
  %29 = load i32, ptr %6, align 4
  %30 = add nsw i32 %29, %28
  store i32 %30, ptr %6, align 4
  %31 = load i32, ptr %6, align 4
  %32 = sext i32 %31 to i64
  %33 = add i64 %32, 8
  %34 = trunc i64 %33 to i32
  store i32 %34, ptr %6, align 4
  %35 = load i8, ptr %8, align 1
  %36 = sext i8 %35 to i64
  %37 = getelementptr inbounds [256 x i32], ptr @counts, i64 0, i64 %36
  %38 = load i32, ptr %37, align 4
  %39 = load i32, ptr %6, align 4
  %40 = add nsw i32 %39, %38
  store i32 %40, ptr %6, align 4
  %41 = load i32, ptr %6, align 4
  %42 = sext i32 %41 to i64
  %43 = getelementptr inbounds i8, ptr @.str, i64 %42
  %44 = call i32 @puts(ptr noundef %43)
  %45 = load i8, ptr @flags, align 4
  %46 = and i8 %45, -8
  %47 = or i8 %46, 1
  store i8 %47, ptr @flags, align 4
  br i1 true, label %48, label %52

48:                                               ; preds = %5
  %49 = load i8, ptr @flags, align 4
  %50 = and i8 %49, -8
  %51 = or i8 %50, 7
  store i8 %51, ptr @flags, align 4
  br label %52

52:                                               ; preds = %48, %5
  %53 = load i32, ptr %6, align 4
  %54 = load double, ptr %9, align 8
  %55 = load double, ptr %9, align 8
  %56 = fcmp une double %54, %55
  %57 = zext i1 %56 to i32
  %58 = add nsw i32 %53, %57
  %59 = load i32, ptr getelementptr inbounds ([256 x i32], ptr @counts, i64 0, i64 97), align 4
  %60 = add nsw i32 %58, %59
  %61 = load i8, ptr %7, align 1
  %62 = zext i8 %61 to i64
  %63 = getelementptr inbounds [256 x i32], ptr @counts, i64 0, i64 %62
  %64 = load i32, ptr %63, align 4
  %65 = add nsw i32 %60, %64
  %66 = load i8, ptr %7, align 1
  %67 = zext i8 %66 to i32
  %68 = icmp eq i32 %67, 255
  %69 = zext i1 %68 to i32
  %70 = add nsw i32 %65, %69
  ret i32 %70
}

declare i32 @puts(ptr noundef) #1

declare i32 @is_ready() #1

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
