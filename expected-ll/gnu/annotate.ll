; ModuleID = 'c-tests/gnu/annotate.c'
source_filename = "c-tests/gnu/annotate.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.record = type { i32, i32, i8 }

@initialized = dso_local global i32 1, align 4
@.str = private unnamed_addr constant [10 x i8] c"arguments\00", section "llvm.metadata"
@.str.1 = private unnamed_addr constant [23 x i8] c"c-tests/gnu/annotate.c\00", section "llvm.metadata"
@.str.2 = private unnamed_addr constant [5 x i8] c"text\00", align 1
@elsewhere = extern_weak global i32, align 4
@.args = private unnamed_addr constant { i32, double, ptr, ptr } { i32 1, double 2.000000e+00, ptr @.str.2, ptr @elsewhere }, section "llvm.metadata"
@.str.3 = private unnamed_addr constant [10 x i8] c"parameter\00", section "llvm.metadata"
@.str.4 = private unnamed_addr constant [6 x i8] c"local\00", section "llvm.metadata"
@.str.5 = private unnamed_addr constant [6 x i8] c"twice\00", section "llvm.metadata"
@.args.6 = private unnamed_addr constant { i32 } { i32 1 }, section "llvm.metadata"
@function.kept = internal global i32 0, align 4
@.str.7 = private unnamed_addr constant [7 x i8] c"static\00", section "llvm.metadata"
@.str.8 = private unnamed_addr constant [7 x i8] c"member\00", section "llvm.metadata"
@tentative = dso_local global i32 0, align 4
@.str.9 = private unnamed_addr constant [10 x i8] c"tentative\00", section "llvm.metadata"
@.str.10 = private unnamed_addr constant [9 x i8] c"function\00", section "llvm.metadata"
@.str.11 = private unnamed_addr constant [9 x i8] c"declared\00", section "llvm.metadata"
@.str.12 = private unnamed_addr constant [7 x i8] c"second\00", section "llvm.metadata"
@.str.13 = private unnamed_addr constant [6 x i8] c"first\00", section "llvm.metadata"
@llvm.global.annotations = appending global [7 x { ptr, ptr, ptr, i32, ptr }] [{ ptr, ptr, ptr, i32, ptr } { ptr @initialized, ptr @.str, ptr @.str.1, i32 7, ptr @.args }, { ptr, ptr, ptr, i32, ptr } { ptr @function.kept, ptr @.str.7, ptr @.str.1, i32 14, ptr null }, { ptr, ptr, ptr, i32, ptr } { ptr @tentative, ptr @.str.9, ptr @.str.1, i32 8, ptr null }, { ptr, ptr, ptr, i32, ptr } { ptr @function, ptr @.str.10, ptr @.str.1, i32 12, ptr null }, { ptr, ptr, ptr, i32, ptr } { ptr @declared, ptr @.str.11, ptr @.str.1, i32 20, ptr null }, { ptr, ptr, ptr, i32, ptr } { ptr @internal, ptr @.str.12, ptr @.str.1, i32 10, ptr null }, { ptr, ptr, ptr, i32, ptr } { ptr @internal, ptr @.str.13, ptr @.str.1, i32 10, ptr null }], section "llvm.metadata"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @function(i32 noundef %0, ptr noundef %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
  call void @llvm.var.annotation.p0.p0(ptr %3, ptr @.str.3, ptr @.str.1, i32 12, ptr null)
  store ptr %1, ptr %4, align 8
  call void @llvm.var.annotation.p0.p0(ptr %5, ptr @.str.4, ptr @.str.1, i32 13, ptr null)
  call void @llvm.var.annotation.p0.p0(ptr %5, ptr @.str.5, ptr @.str.1, i32 13, ptr @.args.6)
  %6 = load i32, ptr %3, align 4
  store i32 %6, ptr %5, align 4
  call void @declared()
  call void @internal()
  %7 = load i32, ptr %5, align 4
  %8 = load i32, ptr @function.kept, align 4
  %9 = add nsw i32 %7, %8
  %10 = load ptr, ptr %4, align 8
  %11 = getelementptr inbounds %struct.record, ptr %10, i32 0, i32 1
  %12 = call ptr @llvm.ptr.annotation.p0.p0(ptr %11, ptr @.str.8, ptr @.str.1, i32 3, ptr null)
  %13 = call ptr @llvm.ptr.annotation.p0.p0(ptr %12, ptr @.str.5, ptr @.str.1, i32 3, ptr @.args.6)
  %14 = load i32, ptr %13, align 4
  %15 = add nsw i32 %9, %14
  %16 = load ptr, ptr %4, align 8
  %17 = getelementptr inbounds %struct.record, ptr %16, i32 0, i32 2
  %18 = load i8, ptr %17, align 4
  %19 = shl i8 %18, 5
  %20 = ashr i8 %19, 5
  %21 = sext i8 %20 to i32
  %22 = add nsw i32 %15, %21
  ret i32 %22
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.var.annotation.p0.p0(ptr, ptr, ptr, i32, ptr) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @declared() #0 {
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @internal() #0 {
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare ptr @llvm.ptr.annotation.p0.p0(ptr, ptr, ptr, i32, ptr) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.record, align 4
  store i32 0, ptr %1, align 4
  %3 = getelementptr inbounds %struct.record, ptr %2, i32 0, i32 0
  store i32 0, ptr %3, align 4
  %4 = getelementptr inbounds %struct.record, ptr %2, i32 0, i32 1
  %5 = call ptr @llvm.ptr.annotation.p0.p0(ptr %4, ptr @.str.8, ptr @.str.1, i32 3, ptr null)
  %6 = call ptr @llvm.ptr.annotation.p0.p0(ptr %5, ptr @.str.5, ptr @.str.1, i32 3, ptr @.args.6)
  store i32 2, ptr %6, align 4
  %7 = getelementptr inbounds %struct.record, ptr %2, i32 0, i32 2
  %8 = load i8, ptr %7, align 4
  %9 = and i8 %8, -8
  %10 = or i8 %9, 3
  store i8 %10, ptr %7, align 4
  %11 = call i32 @function(i32 noundef 1, ptr noundef %2)
  %12 = icmp ne i32 %11, 6
  %13 = zext i1 %12 to i32
  ret i32 %13
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
