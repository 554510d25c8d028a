; ModuleID = 'c-tests/abi/i386-registers.c'
source_filename = "c-tests/abi/i386-registers.c"
target datalayout = "e-m:e-p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32-n8:16:32-S128"
target triple = "i386-unknown-linux-code16"

%struct.small = type { i8, i8 }
%struct.two = type { i16, i16, i16 }
%struct.large = type { [3 x i32] }

; Function Attrs: noimplicitfloat noinline nounwind optnone uwtable
define dso_local i16 @words(float noundef %0, i32 inreg %1, i32 inreg %2, i8 inreg noundef signext %3, i32 noundef %4) #0 {
  %6 = alloca %struct.small, align 1
  %7 = alloca %struct.two, align 2
  %8 = alloca { i32, i32 }, align 2
  %9 = alloca float, align 4
  %10 = alloca i8, align 1
  %11 = alloca i32, align 4
  %12 = getelementptr inbounds { i32, i32 }, ptr %8, i32 0, i32 0
  store i32 %1, ptr %12, align 2
  %13 = getelementptr inbounds { i32, i32 }, ptr %8, i32 0, i32 1
  store i32 %2, ptr %13, align 2
  call void @llvm.memcpy.p0.p0.i64(ptr align 2 %7, ptr align 2 %8, i64 6, i1 false)
  store float %0, ptr %9, align 4
  store i8 %3, ptr %10, align 1
  store i32 %4, ptr %11, align 4
  %14 = getelementptr inbounds %struct.small, ptr %6, i32 0, i32 0
  %15 = load i8, ptr %10, align 1
  store i8 %15, ptr %14, align 1
  %16 = getelementptr inbounds %struct.small, ptr %6, i32 0, i32 1
  %17 = getelementptr inbounds %struct.two, ptr %7, i32 0, i32 2
  %18 = load i16, ptr %17, align 2
  %19 = trunc i16 %18 to i8
  store i8 %19, ptr %16, align 1
  %20 = load i16, ptr %6, align 1
  ret i16 %20
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

; Function Attrs: noimplicitfloat noinline nounwind optnone uwtable
define dso_local void @hidden_pointer(ptr dead_on_unwind inreg noalias writable sret(%struct.large) align 4 %0, i64 inreg noundef %1, i32 noundef %2) #0 {
  %4 = alloca ptr, align 4
  %5 = alloca i64, align 8
  %6 = alloca i32, align 4
  store ptr %0, ptr %4, align 4
  store i64 %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = getelementptr inbounds %struct.large, ptr %0, i32 0, i32 0
  %8 = load i64, ptr %5, align 8
  %9 = trunc i64 %8 to i32
  store i32 %9, ptr %7, align 4
  %10 = getelementptr inbounds i32, ptr %7, i32 1
  %11 = getelementptr inbounds i32, ptr %7, i32 3
  br label %12

12:                                               ; preds = %12, %3
  %13 = phi ptr [ %10, %3 ], [ %14, %12 ]
  store i32 0, ptr %13, align 4
  %14 = getelementptr inbounds i32, ptr %13, i32 1
  %15 = icmp eq ptr %14, %11
  br i1 %15, label %16, label %12

16:                                               ; preds = %12
  ret void
}

; Function Attrs: noimplicitfloat noinline nounwind optnone uwtable
define dso_local i32 @own_count(i64 noundef %0, i32 noundef %1) #0 {
  %3 = alloca i64, align 8
  %4 = alloca i32, align 4
  store i64 %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load i64, ptr %3, align 8
  %6 = trunc i64 %5 to i32
  ret i32 %6
}

; Function Attrs: noimplicitfloat noinline nounwind optnone uwtable
define dso_local i32 @caller(ptr inreg noundef %0) #0 {
  %2 = alloca ptr, align 4
  %3 = alloca { i32, i32 }, align 2
  %4 = alloca %struct.small, align 1
  %5 = alloca %struct.large, align 4
  store ptr %0, ptr %2, align 4
  %6 = load ptr, ptr %2, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 2 %3, ptr align 2 %6, i64 6, i1 false)
  %7 = getelementptr inbounds { i32, i32 }, ptr %3, i32 0, i32 0
  %8 = load i32, ptr %7, align 2
  %9 = getelementptr inbounds { i32, i32 }, ptr %3, i32 0, i32 1
  %10 = load i32, ptr %9, align 2
  %11 = call i16 @words(float noundef 1.000000e+00, i32 inreg %8, i32 inreg %10, i8 inreg noundef signext 2, i32 noundef 3) #2
  store i16 %11, ptr %4, align 1
  %12 = getelementptr inbounds %struct.small, ptr %4, i32 0, i32 0
  %13 = load i8, ptr %12, align 1
  %14 = sext i8 %13 to i32
  call void @hidden_pointer(ptr dead_on_unwind inreg writable sret(%struct.large) align 4 %5, i64 inreg noundef 4, i32 noundef 5) #2
  %15 = getelementptr inbounds %struct.large, ptr %5, i32 0, i32 0
  %16 = getelementptr inbounds [3 x i32], ptr %15, i32 0, i32 0
  %17 = load i32, ptr %16, align 4
  %18 = add nsw i32 %14, %17
  %19 = call i32 @own_count(i64 noundef 6, i32 noundef 7) #2
  %20 = add nsw i32 %18, %19
  ret i32 %20
}

attributes #0 = { noimplicitfloat noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="i386" "target-features"="+x87" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { noimplicitfloat }

!llvm.module.flags = !{!0, !1, !2, !3, !4, !5}
!llvm.ident = !{!6}

!0 = !{i32 1, !"NumRegisterParameters", i32 3}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{i32 7, !"PIE Level", i32 2}
!4 = !{i32 7, !"uwtable", i32 2}
!5 = !{i32 7, !"frame-pointer", i32 2}
!6 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
