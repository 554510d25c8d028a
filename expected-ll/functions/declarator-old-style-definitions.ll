; ModuleID = 'c-tests/functions/declarator-old-style-definitions.c'
source_filename = "c-tests/functions/declarator-old-style-definitions.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.span = type { i32, i32 }

@__const.main.s = private unnamed_addr constant %struct.span { i32 2, i32 6 }, align 4
@.str = private unnamed_addr constant [6 x i8] c"%.3f\0A\00", align 1
@.str.1 = private unnamed_addr constant [7 x i8] c"%s %d\0A\00", align 1
@.str.2 = private unnamed_addr constant [10 x i8] c"old-style\00", align 1
@.str.3 = private unnamed_addr constant [16 x i8] c"%zu %zu %zu %d\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.span, align 4
  %3 = alloca float, align 4
  store i32 0, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %2, ptr align 4 @__const.main.s, i64 8, i1 false)
  store float 1.250000e+00, ptr %3, align 4
  %4 = load float, ptr %3, align 4
  %5 = fpext float %4 to double
  %6 = call double @blend(double noundef %5, i32 noundef 321, i32 noundef 6)
  %7 = call i32 (ptr, ...) @printf(ptr noundef @.str, double noundef %6)
  %8 = load i64, ptr %2, align 4
  %9 = call ptr @skip(ptr noundef @.str.2, i64 %8)
  %10 = call ptr @select_op(i32 noundef 1)
  %11 = call i32 (i32, ...) %10(i32 noundef 90)
  %12 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, ptr noundef %9, i32 noundef %11)
  ret i32 0
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

declare i32 @printf(ptr noundef, ...) #2

; Function Attrs: noinline nounwind optnone uwtable
define internal double @blend(double noundef %0, i32 noundef %1, i32 noundef %2) #0 {
  %4 = alloca float, align 4
  %5 = alloca i8, align 1
  %6 = alloca i16, align 2
  %7 = fptrunc double %0 to float
  %8 = trunc i32 %1 to i8
  %9 = trunc i32 %2 to i16
  store float %7, ptr %4, align 4
  store i8 %8, ptr %5, align 1
  store i16 %9, ptr %6, align 2
  %10 = load i8, ptr %5, align 1
  %11 = zext i8 %10 to i32
  %12 = call i32 (ptr, ...) @printf(ptr noundef @.str.3, i64 noundef 4, i64 noundef 1, i64 noundef 2, i32 noundef %11)
  %13 = load float, ptr %4, align 4
  %14 = load i16, ptr %6, align 2
  %15 = sext i16 %14 to i32
  %16 = sitofp i32 %15 to float
  %17 = fmul float %13, %16
  %18 = fpext float %17 to double
  ret double %18
}

; Function Attrs: noinline nounwind optnone uwtable
define internal ptr @skip(ptr noundef %0, i64 %1) #0 {
  %3 = alloca %struct.span, align 4
  %4 = alloca ptr, align 8
  store i64 %1, ptr %3, align 4
  store ptr %0, ptr %4, align 8
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds %struct.span, ptr %3, i32 0, i32 1
  %7 = load i32, ptr %6, align 4
  %8 = getelementptr inbounds %struct.span, ptr %3, i32 0, i32 0
  %9 = load i32, ptr %8, align 4
  %10 = sub nsw i32 %7, %9
  %11 = sext i32 %10 to i64
  %12 = getelementptr inbounds i8, ptr %5, i64 %11
  ret ptr %12
}

; Function Attrs: noinline nounwind optnone uwtable
define internal ptr @select_op(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = icmp ne i32 %3, 0
  %5 = zext i1 %4 to i64
  %6 = select i1 %4, ptr @halve, ptr null
  ret ptr %6
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @halve(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sdiv i32 %3, 2
  ret i32 %4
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
