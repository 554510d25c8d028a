; ModuleID = 'c-tests/aggregates/bit-fields.c'
source_filename = "c-tests/aggregates/bit-fields.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.flags = type { i16, [2 x i8] }

@__const.main.flags = private unnamed_addr constant { i8, i8, [2 x i8] } { i8 -65, i8 -1, [2 x i8] undef }, align 4
@.str = private unnamed_addr constant [14 x i8] c"%d %d %d %zu\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca %struct.flags, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %1, ptr align 4 @__const.main.flags, i64 4, i1 false)
  %2 = load i16, ptr %1, align 4
  %3 = lshr i16 %2, 1
  %4 = and i16 %3, 7
  %5 = zext i16 %4 to i32
  %6 = add i32 %5, 1
  %7 = trunc i32 %6 to i16
  %8 = load i16, ptr %1, align 4
  %9 = and i16 %7, 7
  %10 = shl i16 %9, 1
  %11 = and i16 %8, -15
  %12 = or i16 %11, %10
  store i16 %12, ptr %1, align 4
  %13 = zext i16 %9 to i32
  %14 = load i16, ptr %1, align 4
  %15 = ashr i16 %14, 4
  %16 = sext i16 %15 to i32
  %17 = mul nsw i32 %16, 3
  %18 = trunc i32 %17 to i16
  %19 = load i16, ptr %1, align 4
  %20 = and i16 %18, 4095
  %21 = shl i16 %20, 4
  %22 = and i16 %19, 15
  %23 = or i16 %22, %21
  store i16 %23, ptr %1, align 4
  %24 = shl i16 %20, 4
  %25 = ashr i16 %24, 4
  %26 = sext i16 %25 to i32
  %27 = load i16, ptr %1, align 4
  %28 = and i16 %27, 1
  %29 = zext i16 %28 to i32
  %30 = load i16, ptr %1, align 4
  %31 = lshr i16 %30, 1
  %32 = and i16 %31, 7
  %33 = zext i16 %32 to i32
  %34 = load i16, ptr %1, align 4
  %35 = ashr i16 %34, 4
  %36 = sext i16 %35 to i32
  %37 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %29, i32 noundef %33, i32 noundef %36, i64 noundef 4)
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
