; ModuleID = 'c-tests/conversions/promote-narrow-unsigned-bitfields.c'
source_filename = "c-tests/conversions/promote-narrow-unsigned-bitfields.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.counters = type { i64, i64 }

@__const.main.c = private unnamed_addr constant { i8, [3 x i8], i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, [2 x i8] } { i8 10, [3 x i8] undef, i8 10, i8 0, i8 0, i8 0, i8 10, i8 0, i8 0, i8 0, i8 10, i8 0, [2 x i8] undef }, align 8
@.str = private unnamed_addr constant [13 x i8] c"%s %s %s %s\0A\00", align 1
@.str.1 = private unnamed_addr constant [4 x i8] c"int\00", align 1
@.str.2 = private unnamed_addr constant [9 x i8] c"unsigned\00", align 1
@.str.3 = private unnamed_addr constant [10 x i8] c"%d %d %d\0A\00", align 1
@.str.4 = private unnamed_addr constant [4 x i8] c"%d\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.counters, align 8
  %3 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2, ptr align 8 @__const.main.c, i64 16, i1 false)
  store i32 1, ptr %3, align 4
  %4 = call i32 (ptr, ...) @printf(ptr noundef @.str, ptr noundef @.str.1, ptr noundef @.str.1, ptr noundef @.str.2, ptr noundef @.str.1)
  %5 = load i64, ptr %2, align 8
  %6 = and i64 %5, 63
  %7 = trunc i64 %6 to i32
  %8 = sub nsw i32 %7, 11
  %9 = icmp slt i32 %8, 0
  %10 = zext i1 %9 to i32
  %11 = load i64, ptr %2, align 8
  %12 = lshr i64 %11, 32
  %13 = and i64 %12, 2147483647
  %14 = trunc i64 %13 to i32
  %15 = sub nsw i32 %14, 11
  %16 = icmp slt i32 %15, 0
  %17 = zext i1 %16 to i32
  %18 = getelementptr inbounds %struct.counters, ptr %2, i32 0, i32 1
  %19 = load i64, ptr %18, align 8
  %20 = and i64 %19, 4294967295
  %21 = trunc i64 %20 to i32
  %22 = sub i32 %21, 11
  %23 = icmp ult i32 %22, 0
  %24 = zext i1 %23 to i32
  %25 = call i32 (ptr, ...) @printf(ptr noundef @.str.3, i32 noundef %10, i32 noundef %17, i32 noundef %24)
  %26 = load i32, ptr %3, align 4
  %27 = add nsw i32 %26, 1
  store i32 %27, ptr %3, align 4
  %28 = load i64, ptr %2, align 8
  %29 = and i64 %28, 63
  %30 = trunc i64 %29 to i32
  %31 = sub nsw i32 %30, 11
  %32 = icmp slt i32 %31, 0
  %33 = zext i1 %32 to i32
  %34 = call i32 (ptr, ...) @printf(ptr noundef @.str.4, i32 noundef %33)
  %35 = load i32, ptr %3, align 4
  %36 = icmp ne i32 %35, 0
  br i1 %36, label %37, label %41

37:                                               ; preds = %0
  %38 = load i64, ptr %2, align 8
  %39 = and i64 %38, 63
  %40 = trunc i64 %39 to i32
  br label %46

41:                                               ; preds = %0
  %42 = load i64, ptr %2, align 8
  %43 = lshr i64 %42, 32
  %44 = and i64 %43, 2147483647
  %45 = trunc i64 %44 to i32
  br label %46

46:                                               ; preds = %41, %37
  %47 = phi i32 [ %40, %37 ], [ %45, %41 ]
  %48 = sub nsw i32 %47, 11
  %49 = icmp slt i32 %48, 0
  %50 = zext i1 %49 to i32
  %51 = call i32 (ptr, ...) @printf(ptr noundef @.str.4, i32 noundef %50)
  %52 = load i64, ptr %2, align 8
  %53 = and i64 %52, -64
  %54 = or i64 %53, 10
  store i64 %54, ptr %2, align 8
  %55 = call i32 (ptr, ...) @printf(ptr noundef @.str.4, i32 noundef -1)
  %56 = load i64, ptr %2, align 8
  %57 = and i64 %56, 63
  %58 = trunc i64 %57 to i32
  %59 = add nsw i32 %58, 60
  %60 = zext i32 %59 to i64
  %61 = load i64, ptr %2, align 8
  %62 = and i64 %60, 63
  %63 = and i64 %61, -64
  %64 = or i64 %63, %62
  store i64 %64, ptr %2, align 8
  %65 = trunc i64 %62 to i32
  %66 = sdiv i32 %65, -2
  %67 = call i32 (ptr, ...) @printf(ptr noundef @.str.4, i32 noundef %66)
  %68 = load i64, ptr %2, align 8
  %69 = and i64 %68, -64
  %70 = or i64 %69, 0
  store i64 %70, ptr %2, align 8
  %71 = load i64, ptr %2, align 8
  %72 = and i64 %71, 63
  %73 = trunc i64 %72 to i32
  %74 = add i32 %73, -1
  %75 = zext i32 %74 to i64
  %76 = load i64, ptr %2, align 8
  %77 = and i64 %75, 63
  %78 = and i64 %76, -64
  %79 = or i64 %78, %77
  store i64 %79, ptr %2, align 8
  %80 = trunc i64 %77 to i32
  %81 = call i32 (ptr, ...) @printf(ptr noundef @.str.4, i32 noundef %80)
  ret i32 0
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

declare i32 @printf(ptr noundef, ...) #2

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
