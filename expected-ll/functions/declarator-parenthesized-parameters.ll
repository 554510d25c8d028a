; ModuleID = 'c-tests/functions/declarator-parenthesized-parameters.c'
source_filename = "c-tests/functions/declarator-parenthesized-parameters.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@__const.main.grid = private unnamed_addr constant [2 x [2 x i64]] [[2 x i64] [i64 1, i64 2], [2 x i64] [i64 3, i64 4]], align 16
@.str = private unnamed_addr constant [13 x i8] c"%ld %ld %ld\0A\00", align 1
@.str.1 = private unnamed_addr constant [9 x i8] c"%ld %ld\0A\00", align 1
@.str.2 = private unnamed_addr constant [9 x i8] c"%zu %zu\0A\00", align 1
@chooser.table = internal global [2 x ptr] [ptr @triple, ptr @negate], align 16

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca [2 x [2 x i64]], align 16
  store i32 0, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %2, ptr align 16 @__const.main.grid, i64 32, i1 false)
  %3 = call i64 @run(ptr noundef @triple, i64 noundef 5)
  %4 = call i64 @run_nested(ptr noundef @negate)
  %5 = call i64 @run_plain(ptr noundef @eleven)
  %6 = call i32 (ptr, ...) @printf(ptr noundef @.str, i64 noundef %3, i64 noundef %4, i64 noundef %5)
  %7 = getelementptr inbounds [2 x [2 x i64]], ptr %2, i64 0, i64 0
  %8 = call i64 @fetch(ptr noundef %7)
  %9 = call ptr @chooser()
  %10 = getelementptr inbounds [2 x ptr], ptr %9, i64 0, i64 1
  %11 = load ptr, ptr %10, align 8
  %12 = call i64 %11(i16 noundef signext 21)
  %13 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i64 noundef %8, i64 noundef %12)
  %14 = call i32 (ptr, ...) @printf(ptr noundef @.str.2, i64 noundef 24, i64 noundef 8)
  ret i32 0
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

declare i32 @printf(ptr noundef, ...) #2

; Function Attrs: noinline nounwind optnone uwtable
define internal i64 @run(ptr noundef %0, i64 noundef %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = trunc i64 %6 to i16
  %8 = call i64 %5(i16 noundef signext %7)
  ret i64 %8
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i64 @triple(i16 noundef signext %0) #0 {
  %2 = alloca i16, align 2
  store i16 %0, ptr %2, align 2
  %3 = load i16, ptr %2, align 2
  %4 = sext i16 %3 to i64
  %5 = mul nsw i64 3, %4
  ret i64 %5
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i64 @run_nested(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i64 %3(i16 noundef signext 8)
  ret i64 %4
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i64 @negate(i16 noundef signext %0) #0 {
  %2 = alloca i16, align 2
  store i16 %0, ptr %2, align 2
  %3 = load i16, ptr %2, align 2
  %4 = sext i16 %3 to i32
  %5 = sub nsw i32 0, %4
  %6 = sext i32 %5 to i64
  ret i64 %6
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i64 @run_plain(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i64 %3()
  ret i64 %4
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i64 @eleven() #0 {
  ret i64 11
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i64 @fetch(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds [2 x i64], ptr %3, i64 1
  %5 = getelementptr inbounds [2 x i64], ptr %4, i64 0, i64 0
  %6 = load i64, ptr %5, align 8
  ret i64 %6
}

; Function Attrs: noinline nounwind optnone uwtable
define internal ptr @chooser() #0 {
  ret ptr @chooser.table
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
