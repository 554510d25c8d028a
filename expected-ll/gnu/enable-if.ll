; ModuleID = 'c-tests/gnu/enable-if.c'
source_filename = "c-tests/gnu/enable-if.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca [4 x i8], align 1
  %4 = alloca [40 x i8], align 16
  %5 = alloca ptr, align 8
  store i32 0, ptr %1, align 4
  store i32 5, ptr %2, align 4
  store ptr @_ZL4signi, ptr %5, align 8
  %6 = call i32 @_ZL4signUa9enable_ifIXgtfL0p_Li0EEEi(i32 noundef 5)
  %7 = icmp eq i32 %6, 1
  br i1 %7, label %8, label %31

8:                                                ; preds = %0
  %9 = call i32 @_ZL4signUa9enable_ifIXgtfL0p_Li0EEXgtfL0p_Li100EEEi(i32 noundef 500)
  %10 = icmp eq i32 %9, 2
  br i1 %10, label %11, label %31

11:                                               ; preds = %8
  %12 = call i32 @_ZL4signUa9enable_ifIXltfL0p_Li0EEEi(i32 noundef -5)
  %13 = icmp eq i32 %12, -1
  br i1 %13, label %14, label %31

14:                                               ; preds = %11
  %15 = load i32, ptr %2, align 4
  %16 = call i32 @_ZL4signi(i32 noundef %15)
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %18, label %31

18:                                               ; preds = %14
  %19 = load ptr, ptr %5, align 8
  %20 = call i32 %19(i32 noundef 5)
  %21 = icmp eq i32 %20, 0
  br i1 %21, label %22, label %31

22:                                               ; preds = %18
  %23 = getelementptr inbounds [4 x i8], ptr %3, i64 0, i64 0
  %24 = call i32 @_ZL8is_smallUa9enable_ifIXltclL_Z21__builtin_object_sizeEfL0p_Li0EELi8EEEPc(ptr noundef %23)
  %25 = icmp ne i32 %24, 0
  br i1 %25, label %26, label %31

26:                                               ; preds = %22
  %27 = getelementptr inbounds [40 x i8], ptr %4, i64 0, i64 0
  %28 = call i32 @_ZL8is_smallPc(ptr noundef %27)
  %29 = icmp ne i32 %28, 0
  %30 = xor i1 %29, true
  br label %31

31:                                               ; preds = %26, %22, %18, %14, %11, %8, %0
  %32 = phi i1 [ false, %22 ], [ false, %18 ], [ false, %14 ], [ false, %11 ], [ false, %8 ], [ false, %0 ], [ %30, %26 ]
  %33 = xor i1 %32, true
  %34 = zext i1 %33 to i32
  ret i32 %34
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @_ZL4signi(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  ret i32 0
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @_ZL4signUa9enable_ifIXgtfL0p_Li0EEEi(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  ret i32 1
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @_ZL4signUa9enable_ifIXgtfL0p_Li0EEXgtfL0p_Li100EEEi(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  ret i32 2
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @_ZL4signUa9enable_ifIXltfL0p_Li0EEEi(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  ret i32 -1
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @_ZL8is_smallUa9enable_ifIXltclL_Z21__builtin_object_sizeEfL0p_Li0EELi8EEEPc(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  ret i32 1
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @_ZL8is_smallPc(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  ret i32 0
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
