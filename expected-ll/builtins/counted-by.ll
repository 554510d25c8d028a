; ModuleID = 'c-tests/builtins/counted-by.c'
source_filename = "c-tests/builtins/counted-by.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.plain = type { i32, i16, [0 x i64] }
%struct.anonymous = type { %struct.anon, %struct.anon.0 }
%struct.anon = type { i32, i32 }
%struct.anon.0 = type { i32, [0 x i8] }
%struct.outer = type { i32, %struct.plain }

@__const.main.plain = private unnamed_addr constant %struct.plain { i32 0, i16 5, [0 x i64] zeroinitializer }, align 8

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @whole(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds %struct.plain, ptr %3, i32 0, i32 1
  %5 = load i16, ptr %4, align 4
  %6 = sext i16 %5 to i64
  %7 = mul nsw i64 %6, 8
  %8 = icmp sgt i64 %6, -1
  %9 = select i1 %8, i64 %7, i64 0
  %10 = load ptr, ptr %2, align 8
  %11 = getelementptr inbounds %struct.plain, ptr %10, i32 0, i32 1
  %12 = load i16, ptr %11, align 4
  %13 = sext i16 %12 to i64
  %14 = mul nsw i64 %13, 8
  %15 = icmp sgt i64 %13, -1
  %16 = select i1 %15, i64 %14, i64 0
  %17 = add i64 %9, %16
  %18 = load ptr, ptr %2, align 8
  %19 = getelementptr inbounds %struct.plain, ptr %18, i32 0, i32 1
  %20 = load i16, ptr %19, align 4
  %21 = sext i16 %20 to i64
  %22 = mul nsw i64 %21, 8
  %23 = icmp sgt i64 %21, -1
  %24 = select i1 %23, i64 %22, i64 0
  %25 = add i64 %17, %24
  %26 = trunc i64 %25 to i32
  ret i32 %26
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @rest(ptr noundef %0, i32 noundef %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds %struct.plain, ptr %5, i32 0, i32 1
  %7 = load i16, ptr %6, align 4
  %8 = sext i16 %7 to i64
  %9 = load i32, ptr %4, align 4
  %10 = sext i32 %9 to i64
  %11 = sub nsw i64 %8, %10
  %12 = mul nsw i64 %11, 8
  %13 = icmp sgt i64 %11, -1
  %14 = icmp sgt i64 %10, -1
  %15 = and i1 %14, %13
  %16 = select i1 %15, i64 %12, i64 0
  %17 = trunc i64 %16 to i32
  ret i32 %17
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @through_anonymous(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds %struct.anonymous, ptr %3, i32 0, i32 0
  %5 = getelementptr inbounds %struct.anon, ptr %4, i32 0, i32 1
  %6 = load i32, ptr %5, align 4
  %7 = zext i32 %6 to i64
  %8 = mul nuw i64 %7, 1
  %9 = icmp sgt i64 %7, -1
  %10 = select i1 %9, i64 %8, i64 0
  %11 = trunc i64 %10 to i32
  ret i32 %11
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @nested(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds %struct.outer, ptr %3, i32 0, i32 1
  %5 = getelementptr inbounds %struct.plain, ptr %4, i32 0, i32 1
  %6 = load i16, ptr %5, align 4
  %7 = sext i16 %6 to i64
  %8 = mul nsw i64 %7, 8
  %9 = icmp sgt i64 %7, -1
  %10 = select i1 %9, i64 %8, i64 0
  %11 = trunc i64 %10 to i32
  ret i32 %11
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @with_side_effects(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  ret i32 -1
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.plain, align 8
  store i32 0, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2, ptr align 8 @__const.main.plain, i64 8, i1 false)
  %3 = call i32 @whole(ptr noundef %2)
  %4 = icmp eq i32 %3, 120
  br i1 %4, label %5, label %14

5:                                                ; preds = %0
  %6 = call i32 @rest(ptr noundef %2, i32 noundef 2)
  %7 = icmp eq i32 %6, 24
  br i1 %7, label %8, label %14

8:                                                ; preds = %5
  %9 = call i32 @rest(ptr noundef %2, i32 noundef 6)
  %10 = icmp eq i32 %9, 0
  br i1 %10, label %11, label %14

11:                                               ; preds = %8
  %12 = call i32 @rest(ptr noundef %2, i32 noundef -1)
  %13 = icmp eq i32 %12, 0
  br label %14

14:                                               ; preds = %11, %8, %5, %0
  %15 = phi i1 [ false, %8 ], [ false, %5 ], [ false, %0 ], [ %13, %11 ]
  %16 = xor i1 %15, true
  %17 = zext i1 %16 to i32
  ret i32 %17
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
