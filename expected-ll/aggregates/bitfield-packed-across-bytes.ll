; ModuleID = 'c-tests/aggregates/bitfield-packed-across-bytes.c'
source_filename = "c-tests/aggregates/bitfield-packed-across-bytes.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.frame = type { [12 x i8], i8 }

@.str = private unnamed_addr constant [17 x i8] c"%zu %zu %zu %zu\0A\00", align 1
@.str.1 = private unnamed_addr constant [15 x i8] c"%d %d %llx %x\0A\00", align 1
@.str.2 = private unnamed_addr constant [5 x i8] c"%02x\00", align 1
@.str.3 = private unnamed_addr constant [2 x i8] c"\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.frame, align 1
  %3 = alloca [13 x i8], align 1
  %4 = alloca i64, align 8
  store i32 0, ptr %1, align 4
  call void @llvm.memset.p0.i64(ptr align 1 %2, i8 0, i64 13, i1 false)
  %5 = getelementptr inbounds %struct.frame, ptr %2, i32 0, i32 1
  store i8 90, ptr %5, align 1
  %6 = load i96, ptr %2, align 1
  %7 = and i96 %6, -8
  %8 = or i96 %7, 5
  store i96 %8, ptr %2, align 1
  %9 = load i96, ptr %2, align 1
  %10 = and i96 %9, 8589934591
  %11 = or i96 %10, -9199269980822914763117821952
  store i96 %11, ptr %2, align 1
  %12 = load i96, ptr %2, align 1
  %13 = and i96 %12, -8589934585
  %14 = or i96 %13, 8589374592
  store i96 %14, ptr %2, align 1
  %15 = load i96, ptr %2, align 1
  %16 = shl i96 %15, 63
  %17 = ashr i96 %16, 66
  %18 = trunc i96 %17 to i32
  %19 = add nsw i32 %18, 3
  %20 = zext i32 %19 to i96
  %21 = load i96, ptr %2, align 1
  %22 = and i96 %20, 1073741823
  %23 = shl i96 %22, 3
  %24 = and i96 %21, -8589934585
  %25 = or i96 %24, %23
  store i96 %25, ptr %2, align 1
  %26 = shl i96 %22, 66
  %27 = ashr i96 %26, 66
  %28 = trunc i96 %27 to i32
  %29 = getelementptr inbounds [13 x i8], ptr %3, i64 0, i64 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %29, ptr align 1 %2, i64 13, i1 false)
  %30 = call i32 (ptr, ...) @printf(ptr noundef @.str, i64 noundef 13, i64 noundef 6, i64 noundef 6, i64 noundef 2)
  %31 = load i96, ptr %2, align 1
  %32 = and i96 %31, 7
  %33 = trunc i96 %32 to i32
  %34 = load i96, ptr %2, align 1
  %35 = shl i96 %34, 63
  %36 = ashr i96 %35, 66
  %37 = trunc i96 %36 to i32
  %38 = load i96, ptr %2, align 1
  %39 = lshr i96 %38, 33
  %40 = trunc i96 %39 to i64
  %41 = getelementptr inbounds %struct.frame, ptr %2, i32 0, i32 1
  %42 = load i8, ptr %41, align 1
  %43 = zext i8 %42 to i32
  %44 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %33, i32 noundef %37, i64 noundef %40, i32 noundef %43)
  store i64 0, ptr %4, align 8
  br label %45

45:                                               ; preds = %54, %0
  %46 = load i64, ptr %4, align 8
  %47 = icmp ult i64 %46, 13
  br i1 %47, label %48, label %57

48:                                               ; preds = %45
  %49 = load i64, ptr %4, align 8
  %50 = getelementptr inbounds [13 x i8], ptr %3, i64 0, i64 %49
  %51 = load i8, ptr %50, align 1
  %52 = zext i8 %51 to i32
  %53 = call i32 (ptr, ...) @printf(ptr noundef @.str.2, i32 noundef %52)
  br label %54

54:                                               ; preds = %48
  %55 = load i64, ptr %4, align 8
  %56 = add i64 %55, 1
  store i64 %56, ptr %4, align 8
  br label %45, !llvm.loop !6

57:                                               ; preds = %45
  %58 = call i32 (ptr, ...) @printf(ptr noundef @.str.3)
  ret i32 0
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #2

declare i32 @printf(ptr noundef, ...) #3

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!6 = distinct !{!6, !7}
!7 = !{!"llvm.loop.mustprogress"}
