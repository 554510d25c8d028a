; ModuleID = 'c-tests/builtins/constant-p-left-open.c'
source_filename = "c-tests/builtins/constant-p-left-open.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.answer = type { i32, i32 }

@settled = dso_local global %struct.answer { i32 0, i32 1 }, align 4
@__const.open.now = private unnamed_addr constant %struct.answer { i32 1, i32 2 }, align 4
@global = dso_local global i32 0, align 4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @open(i32 noundef %0) #0 {
  %2 = alloca %struct.answer, align 4
  %3 = alloca i32, align 4
  %4 = alloca %struct.answer, align 4
  %5 = alloca %struct.answer, align 4
  store i32 %0, ptr %3, align 4
  %6 = getelementptr inbounds %struct.answer, ptr %4, i32 0, i32 0
  %7 = load i32, ptr %3, align 4
  %8 = call i1 @llvm.is.constant.i32(i32 %7)
  %9 = zext i1 %8 to i32
  store i32 %9, ptr %6, align 4
  %10 = getelementptr inbounds %struct.answer, ptr %4, i32 0, i32 1
  store i32 2, ptr %10, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %5, ptr align 4 @__const.open.now, i64 8, i1 false)
  call void asm sideeffect "", "n,~{dirflag},~{fpsr},~{flags}"(i32 2) #3, !srcloc !6
  %11 = load i32, ptr %3, align 4
  %12 = icmp ne i32 %11, 0
  br i1 %12, label %13, label %14

13:                                               ; preds = %1
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %2, ptr align 4 %4, i64 8, i1 false)
  br label %15

14:                                               ; preds = %1
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %2, ptr align 4 %5, i64 8, i1 false)
  br label %15

15:                                               ; preds = %14, %13
  %16 = load i64, ptr %2, align 4
  ret i64 %16
}

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare i1 @llvm.is.constant.i32(i32) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #2

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!6 = !{i64 323}
