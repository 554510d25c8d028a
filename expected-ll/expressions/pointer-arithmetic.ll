; ModuleID = 'c-tests/expressions/pointer-arithmetic.c'
source_filename = "c-tests/expressions/pointer-arithmetic.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [16 x i8] c"%ld %td %d %ld\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca [5 x i64], align 16
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  call void @llvm.memset.p0.i64(ptr align 16 %1, i8 0, i64 40, i1 false)
  %5 = getelementptr inbounds [5 x i64], ptr %1, i32 0, i32 0
  store i64 10, ptr %5, align 16
  %6 = getelementptr inbounds [5 x i64], ptr %1, i32 0, i32 1
  store i64 20, ptr %6, align 8
  %7 = getelementptr inbounds [5 x i64], ptr %1, i32 0, i32 2
  store i64 30, ptr %7, align 16
  %8 = getelementptr inbounds [5 x i64], ptr %1, i32 0, i32 3
  store i64 40, ptr %8, align 8
  %9 = getelementptr inbounds [5 x i64], ptr %1, i32 0, i32 4
  store i64 50, ptr %9, align 16
  %10 = getelementptr inbounds [5 x i64], ptr %1, i64 0, i64 0
  store ptr %10, ptr %2, align 8
  %11 = getelementptr inbounds [5 x i64], ptr %1, i64 0, i64 0
  %12 = getelementptr inbounds i64, ptr %11, i64 5
  store ptr %12, ptr %3, align 8
  %13 = load ptr, ptr %3, align 8
  %14 = getelementptr inbounds i64, ptr %13, i64 -3
  store ptr %14, ptr %4, align 8
  %15 = load ptr, ptr %4, align 8
  %16 = load i64, ptr %15, align 8
  %17 = load ptr, ptr %3, align 8
  %18 = load ptr, ptr %2, align 8
  %19 = ptrtoint ptr %17 to i64
  %20 = ptrtoint ptr %18 to i64
  %21 = sub i64 %19, %20
  %22 = sdiv exact i64 %21, 8
  %23 = load ptr, ptr %2, align 8
  %24 = load ptr, ptr %4, align 8
  %25 = icmp ult ptr %23, %24
  %26 = zext i1 %25 to i32
  %27 = load ptr, ptr %4, align 8
  %28 = getelementptr inbounds i64, ptr %27, i64 1
  %29 = load i64, ptr %28, align 8
  %30 = call i32 (ptr, ...) @printf(ptr noundef @.str, i64 noundef %16, i64 noundef %22, i32 noundef %26, i64 noundef %29)
  ret i32 0
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #1

declare i32 @printf(ptr noundef, ...) #2

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #2 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
