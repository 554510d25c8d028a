; ModuleID = 'c-tests/builtins/alignment.c'
source_filename = "c-tests/builtins/alignment.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@arena = dso_local global [128 x i8] zeroinitializer, align 64

; Function Attrs: noinline nounwind optnone uwtable
define dso_local ptr @next(ptr noundef %0, i32 noundef %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = load i32, ptr %4, align 4
  %7 = zext i32 %6 to i64
  %8 = sub i64 %7, 1
  %9 = getelementptr inbounds i8, ptr %5, i64 %8
  %10 = xor i64 %8, -1
  %11 = call ptr @llvm.ptrmask.p0.i64(ptr %9, i64 %10)
  ret ptr %11
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare ptr @llvm.ptrmask.p0.i64(ptr, i64) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local ptr @line(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call ptr @llvm.ptrmask.p0.i64(ptr %3, i64 -64)
  ret ptr %4
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local signext i16 @padded(i16 noundef signext %0, i64 noundef %1) #0 {
  %3 = alloca i16, align 2
  %4 = alloca i64, align 8
  store i16 %0, ptr %3, align 2
  store i64 %1, ptr %4, align 8
  %5 = load i16, ptr %3, align 2
  %6 = load i64, ptr %4, align 8
  %7 = trunc i64 %6 to i16
  %8 = sub i16 %7, 1
  %9 = add i16 %5, %8
  %10 = xor i16 %8, -1
  %11 = and i16 %9, %10
  ret i16 %11
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @is_on(ptr noundef %0, i8 noundef signext %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i8, align 1
  store ptr %0, ptr %3, align 8
  store i8 %1, ptr %4, align 1
  %5 = load ptr, ptr %3, align 8
  %6 = load i8, ptr %4, align 1
  %7 = zext i8 %6 to i64
  %8 = sub i64 %7, 1
  %9 = ptrtoint ptr %5 to i64
  %10 = and i64 %9, %8
  %11 = icmp eq i64 %10, 0
  %12 = zext i1 %11 to i32
  ret i32 %12
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @is_whole(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = and i32 %3, 7
  %5 = icmp eq i32 %4, 0
  %6 = zext i1 %5 to i32
  ret i32 %6
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %2 = call ptr @next(ptr noundef getelementptr inbounds (i8, ptr @arena, i64 1), i32 noundef 16)
  %3 = icmp eq ptr %2, getelementptr inbounds (i8, ptr @arena, i64 16)
  br i1 %3, label %4, label %20

4:                                                ; preds = %0
  %5 = call ptr @line(ptr noundef getelementptr inbounds (i8, ptr @arena, i64 100))
  %6 = icmp eq ptr %5, getelementptr inbounds (i8, ptr @arena, i64 64)
  br i1 %6, label %7, label %20

7:                                                ; preds = %4
  %8 = call signext i16 @padded(i16 noundef signext 5, i64 noundef 4)
  %9 = sext i16 %8 to i32
  %10 = icmp eq i32 %9, 8
  br i1 %10, label %11, label %20

11:                                               ; preds = %7
  %12 = call i32 @is_on(ptr noundef getelementptr inbounds (i8, ptr @arena, i64 8), i8 noundef signext 8)
  %13 = icmp ne i32 %12, 0
  br i1 %13, label %14, label %20

14:                                               ; preds = %11
  %15 = call i32 @is_on(ptr noundef getelementptr inbounds (i8, ptr @arena, i64 4), i8 noundef signext 8)
  %16 = icmp ne i32 %15, 0
  br i1 %16, label %20, label %17

17:                                               ; preds = %14
  %18 = call i32 @is_whole(i32 noundef 24)
  %19 = icmp ne i32 %18, 0
  br label %20

20:                                               ; preds = %17, %14, %11, %7, %4, %0
  %21 = phi i1 [ false, %14 ], [ false, %11 ], [ false, %7 ], [ false, %4 ], [ false, %0 ], [ %19, %17 ]
  %22 = xor i1 %21, true
  %23 = zext i1 %22 to i32
  ret i32 %23
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
