; ModuleID = 'c-tests/semantics/variably-modified-typeof.c'
source_filename = "c-tests/semantics/variably-modified-typeof.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.__va_list_tag = type { i32, i32, ptr, ptr }

@.str = private unnamed_addr constant [2 x i8] c"\0A\00", align 1
@everywhere.kept = internal global ptr null, align 8
@.str.1 = private unnamed_addr constant [3 x i8] c"%c\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  call void (i32, ...) @everywhere(i32 noundef 2, ptr noundef null)
  %1 = call i32 (ptr, ...) @printf(ptr noundef @.str)
  ret i32 0
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @everywhere(i32 noundef %0, ...) #0 {
  %2 = alloca i32, align 4
  %3 = alloca [2 x [2 x i32]], align 16
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca ptr, align 8
  %13 = alloca ptr, align 8
  %14 = alloca i32, align 4
  %15 = alloca ptr, align 8
  %16 = alloca ptr, align 8
  %17 = alloca [1 x %struct.__va_list_tag], align 16
  %18 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  call void @llvm.memset.p0.i64(ptr align 16 %3, i8 0, i64 16, i1 false)
  %19 = load i32, ptr %2, align 4
  %20 = zext i32 %19 to i64
  %21 = getelementptr inbounds [2 x [2 x i32]], ptr %3, i64 0, i64 0
  store ptr %21, ptr %4, align 8
  %22 = call i32 @note(i8 noundef signext 97)
  %23 = zext i32 %22 to i64
  %24 = call i32 @note(i8 noundef signext 98)
  %25 = load ptr, ptr %4, align 8
  %26 = call ptr @llvm.stacksave.p0()
  store ptr %26, ptr %5, align 8
  %27 = alloca ptr, i64 %23, align 16
  store i64 %23, ptr %6, align 8
  %28 = call i32 @note(i8 noundef signext 99)
  %29 = load ptr, ptr %4, align 8
  %30 = call i32 @note(i8 noundef signext 100)
  %31 = load ptr, ptr %4, align 8
  %32 = call i32 @note(i8 noundef signext 101)
  %33 = load ptr, ptr %4, align 8
  %34 = call i32 @note(i8 noundef signext 102)
  %35 = load ptr, ptr %4, align 8
  %36 = call i32 @note(i8 noundef signext 103)
  %37 = load ptr, ptr %4, align 8
  %38 = getelementptr inbounds [2 x [2 x i32]], ptr %3, i64 0, i64 0
  store ptr %38, ptr %4, align 8
  %39 = call i32 @note(i8 noundef signext 104)
  %40 = load ptr, ptr %4, align 8
  %41 = getelementptr inbounds [2 x [2 x i32]], ptr %3, i64 0, i64 0
  %42 = load i32, ptr %41, align 16
  %43 = getelementptr inbounds [2 x [2 x i32]], ptr %3, i64 0, i64 0
  %44 = getelementptr inbounds [2 x i32], ptr %43, i64 0, i64 0
  store i32 %42, ptr %44, align 16
  %45 = call i32 @note(i8 noundef signext 105)
  %46 = load ptr, ptr %4, align 8
  %47 = getelementptr inbounds [2 x [2 x i32]], ptr %3, i64 0, i64 0
  store ptr %47, ptr %11, align 8
  %48 = load ptr, ptr %11, align 8
  store ptr %48, ptr %4, align 8
  %49 = call i32 @note(i8 noundef signext 106)
  %50 = load ptr, ptr %4, align 8
  %51 = mul nuw i64 4, %20
  %52 = trunc i64 %51 to i32
  %53 = getelementptr inbounds [2 x [2 x i32]], ptr %3, i64 0, i64 0
  %54 = getelementptr inbounds [2 x i32], ptr %53, i64 0, i64 0
  store i32 %52, ptr %54, align 16
  %55 = call i32 @note(i8 noundef signext 107)
  %56 = load ptr, ptr %4, align 8
  %57 = call i32 @note(i8 noundef signext 108)
  %58 = call i32 @note(i8 noundef signext 109)
  %59 = zext i32 %58 to i64
  %60 = load ptr, ptr %4, align 8
  %61 = call i32 @note(i8 noundef signext 110)
  store i32 %61, ptr %14, align 4
  %62 = load i32, ptr %14, align 4
  %63 = zext i32 %62 to i64
  %64 = load ptr, ptr %4, align 8
  store ptr %64, ptr %15, align 8
  %65 = load ptr, ptr %15, align 8
  %66 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %17, i64 0, i64 0
  call void @llvm.va_start.p0(ptr %66)
  %67 = call i32 @note(i8 noundef signext 111)
  %68 = load ptr, ptr %4, align 8
  %69 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %17, i64 0, i64 0
  %70 = getelementptr inbounds %struct.__va_list_tag, ptr %69, i32 0, i32 0
  %71 = load i32, ptr %70, align 16
  %72 = icmp ule i32 %71, 40
  br i1 %72, label %73, label %78

73:                                               ; preds = %1
  %74 = getelementptr inbounds %struct.__va_list_tag, ptr %69, i32 0, i32 3
  %75 = load ptr, ptr %74, align 16
  %76 = getelementptr i8, ptr %75, i32 %71
  %77 = add i32 %71, 8
  store i32 %77, ptr %70, align 16
  br label %82

78:                                               ; preds = %1
  %79 = getelementptr inbounds %struct.__va_list_tag, ptr %69, i32 0, i32 2
  %80 = load ptr, ptr %79, align 8
  %81 = getelementptr i8, ptr %80, i32 8
  store ptr %81, ptr %79, align 8
  br label %82

82:                                               ; preds = %78, %73
  %83 = phi ptr [ %76, %73 ], [ %80, %78 ]
  %84 = load ptr, ptr %83, align 8
  store ptr %84, ptr %4, align 8
  %85 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %17, i64 0, i64 0
  call void @llvm.va_end.p0(ptr %85)
  %86 = load i32, ptr %2, align 4
  %87 = load ptr, ptr %4, align 8
  %88 = load ptr, ptr %4, align 8
  call void @parameter(i32 noundef %86, ptr noundef %87, ptr noundef %88)
  %89 = getelementptr inbounds [2 x [2 x i32]], ptr %3, i64 0, i64 0
  %90 = getelementptr inbounds [2 x i32], ptr %89, i64 0, i64 0
  store i32 4, ptr %90, align 16
  %91 = load ptr, ptr %5, align 8
  call void @llvm.stackrestore.p0(ptr %91)
  ret void
}

declare i32 @printf(ptr noundef, ...) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #2

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @note(i8 noundef signext %0) #0 {
  %2 = alloca i8, align 1
  store i8 %0, ptr %2, align 1
  %3 = load i8, ptr %2, align 1
  %4 = sext i8 %3 to i32
  %5 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %4)
  ret i32 %5
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare ptr @llvm.stacksave.p0() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_start.p0(ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_end.p0(ptr) #3

; Function Attrs: noinline nounwind optnone uwtable
define internal void @parameter(i32 noundef %0, ptr noundef %1, ptr noundef %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store i32 %0, ptr %4, align 4
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load i32, ptr %4, align 4
  %8 = zext i32 %7 to i64
  %9 = call i32 @note(i8 noundef signext 112)
  %10 = load ptr, ptr %5, align 8
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.stackrestore.p0(ptr) #3

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { nocallback nofree nosync nounwind willreturn }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
