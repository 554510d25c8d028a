; ModuleID = 'c-tests/abi/byval-and-sret.c'
source_filename = "c-tests/abi/byval-and-sret.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.box = type { i64, i64, i64 }

@__const.main.small = private unnamed_addr constant %struct.box { i64 1, i64 2, i64 3 }, align 8

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @grow(ptr dead_on_unwind noalias writable sret(%struct.box) align 8 %0, ptr noundef byval(%struct.box) align 8 %1) #0 {
  %3 = getelementptr inbounds %struct.box, ptr %1, i32 0, i32 2
  %4 = load i64, ptr %3, align 8
  %5 = add nsw i64 %4, 1
  store i64 %5, ptr %3, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %0, ptr align 8 %1, i64 24, i1 false)
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.box, align 8
  %3 = alloca %struct.box, align 8
  store i32 0, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2, ptr align 8 @__const.main.small, i64 24, i1 false)
  call void @grow(ptr dead_on_unwind writable sret(%struct.box) align 8 %3, ptr noundef byval(%struct.box) align 8 %2)
  %4 = getelementptr inbounds %struct.box, ptr %2, i32 0, i32 2
  %5 = load i64, ptr %4, align 8
  %6 = mul nsw i64 10, %5
  %7 = getelementptr inbounds %struct.box, ptr %3, i32 0, i32 2
  %8 = load i64, ptr %7, align 8
  %9 = add nsw i64 %6, %8
  %10 = trunc i64 %9 to i32
  ret i32 %10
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
