; ModuleID = 'c-tests/options/layout-flags.c'
source_filename = "c-tests/options/layout-flags.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.spaced = type <{ i8, i8, i64 }>
%struct.by_pragma = type <{ i8, [3 x i8], i64 }>
%struct.none = type { i32, [0 x i8] }

@spaced = dso_local global %struct.spaced <{ i8 1, i8 undef, i64 2 }>, align 2
@by_pragma = dso_local global %struct.by_pragma <{ i8 1, [3 x i8] undef, i64 2 }>, align 4
@bits = dso_local global { i8, i8, i8, [3 x i8] } { i8 1, i8 undef, i8 2, [3 x i8] undef }, align 2
@wide = dso_local global [4 x i16] [i16 97, i16 -10179, i16 -8704, i16 0], align 2
@asm = dso_local global i32 0, align 4
@typeof = dso_local global i32 0, align 4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @room(ptr noundef %0, ptr noundef %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds %struct.none, ptr %5, i32 0, i32 1
  %7 = getelementptr inbounds [0 x i8], ptr %6, i64 0, i64 0
  %8 = call i64 @llvm.objectsize.i64.p0(ptr %7, i1 false, i1 true, i1 false)
  %9 = add i64 1, %8
  ret i64 %9
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.objectsize.i64.p0(ptr, i1 immarg, i1 immarg, i1 immarg) #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 2}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
