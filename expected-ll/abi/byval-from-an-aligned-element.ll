; ModuleID = 'c-tests/abi/byval-from-an-aligned-element.c'
source_filename = "c-tests/abi/byval-from-an-aligned-element.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.odd = type { [5 x i32] }

@__const.main.realigned = private unnamed_addr constant %struct.odd { [5 x i32] [i32 3, i32 0, i32 0, i32 0, i32 0] }, align 4
@table = internal constant [6 x [3 x %struct.odd]] [[3 x %struct.odd] zeroinitializer, [3 x %struct.odd] zeroinitializer, [3 x %struct.odd] zeroinitializer, [3 x %struct.odd] zeroinitializer, [3 x %struct.odd] zeroinitializer, [3 x %struct.odd] [%struct.odd { [5 x i32] [i32 1, i32 0, i32 0, i32 0, i32 0] }, %struct.odd { [5 x i32] [i32 2, i32 0, i32 0, i32 0, i32 0] }, %struct.odd { [5 x i32] [i32 3, i32 0, i32 0, i32 0, i32 0] }]], align 16

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.odd, align 8
  %3 = alloca %struct.odd, align 8
  store i32 0, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %2, ptr align 4 @__const.main.realigned, i64 20, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %3, ptr align 4 getelementptr inbounds ([6 x [3 x %struct.odd]], ptr @table, i64 0, i64 5), i64 20, i1 false)
  %4 = call i32 @first(ptr noundef byval(%struct.odd) align 8 %3)
  %5 = call i32 @first(ptr noundef byval(%struct.odd) align 8 getelementptr inbounds ([3 x %struct.odd], ptr getelementptr inbounds ([6 x [3 x %struct.odd]], ptr @table, i64 0, i64 5), i64 0, i64 1))
  %6 = add nsw i32 %4, %5
  %7 = call i32 @first(ptr noundef byval(%struct.odd) align 8 %2)
  %8 = sub nsw i32 %6, %7
  ret i32 %8
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @first(ptr noundef byval(%struct.odd) align 8 %0) #0 {
  %2 = getelementptr inbounds %struct.odd, ptr %0, i32 0, i32 0
  %3 = getelementptr inbounds [5 x i32], ptr %2, i64 0, i64 0
  %4 = load i32, ptr %3, align 8
  ret i32 %4
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
