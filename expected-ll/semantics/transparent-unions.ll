; ModuleID = 'c-tests/semantics/transparent-unions.c'
source_filename = "c-tests/semantics/transparent-unions.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%union.argument = type { ptr }
%union.number = type { i32 }

@.str = private unnamed_addr constant [5 x i8] c"text\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @redeclared(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = load i32, ptr %3, align 4
  ret i32 %4
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @give(ptr noundef %0, ptr noundef %1, ptr %2) #0 {
  %4 = alloca %union.argument, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca %union.argument, align 8
  %8 = alloca %union.argument, align 8
  %9 = alloca %union.argument, align 8
  %10 = alloca %union.argument, align 8
  %11 = alloca %union.number, align 4
  %12 = alloca %union.number, align 4
  %13 = getelementptr inbounds %union.argument, ptr %4, i32 0, i32 0
  store ptr %2, ptr %13, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  %14 = load ptr, ptr %5, align 8
  store ptr %14, ptr %7, align 8
  %15 = getelementptr inbounds %union.argument, ptr %7, i32 0, i32 0
  %16 = load ptr, ptr %15, align 8
  %17 = call i32 @take(ptr %16)
  store ptr @.str, ptr %8, align 8
  %18 = getelementptr inbounds %union.argument, ptr %8, i32 0, i32 0
  %19 = load ptr, ptr %18, align 8
  %20 = call i32 @take(ptr %19)
  %21 = add nsw i32 %17, %20
  store ptr null, ptr %9, align 8
  %22 = getelementptr inbounds %union.argument, ptr %9, i32 0, i32 0
  %23 = load ptr, ptr %22, align 8
  %24 = call i32 @take(ptr %23)
  %25 = add nsw i32 %21, %24
  %26 = load ptr, ptr %6, align 8
  store ptr %26, ptr %10, align 8
  %27 = getelementptr inbounds %union.argument, ptr %10, i32 0, i32 0
  %28 = load ptr, ptr %27, align 8
  %29 = call i32 @take(ptr %28)
  %30 = add nsw i32 %25, %29
  %31 = getelementptr inbounds %union.argument, ptr %4, i32 0, i32 0
  %32 = load ptr, ptr %31, align 8
  %33 = call i32 @take(ptr %32)
  %34 = add nsw i32 %30, %33
  store i32 1, ptr %11, align 4
  %35 = getelementptr inbounds %union.number, ptr %11, i32 0, i32 0
  %36 = load i32, ptr %35, align 4
  %37 = call i32 @take_number(i32 %36)
  %38 = add nsw i32 %34, %37
  store i32 98, ptr %12, align 4
  %39 = getelementptr inbounds %union.number, ptr %12, i32 0, i32 0
  %40 = load i32, ptr %39, align 4
  %41 = call i32 @take_number(i32 %40)
  %42 = add nsw i32 %38, %41
  ret i32 %42
}

declare i32 @take(ptr) #1

declare i32 @take_number(i32) #1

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
