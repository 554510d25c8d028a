; ModuleID = 'c-tests/initializers/mostly-zero-local.c'
source_filename = "c-tests/initializers/mostly-zero-local.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca [16 x i32], align 16
  %3 = alloca [40 x i32], align 16
  store i32 0, ptr %1, align 4
  call void @llvm.memset.p0.i64(ptr align 16 %2, i8 0, i64 64, i1 false)
  call void @llvm.memset.p0.i64(ptr align 16 %3, i8 0, i64 160, i1 false)
  %4 = getelementptr inbounds <{ [31 x i32], [9 x i32] }>, ptr %3, i32 0, i32 0
  %5 = getelementptr inbounds [31 x i32], ptr %4, i32 0, i32 3
  store i32 5, ptr %5, align 4
  %6 = getelementptr inbounds [31 x i32], ptr %4, i32 0, i32 30
  store i32 7, ptr %6, align 8
  %7 = getelementptr inbounds [16 x i32], ptr %2, i64 0, i64 9
  %8 = load i32, ptr %7, align 4
  %9 = getelementptr inbounds [40 x i32], ptr %3, i64 0, i64 3
  %10 = load i32, ptr %9, align 4
  %11 = add nsw i32 %8, %10
  %12 = getelementptr inbounds [40 x i32], ptr %3, i64 0, i64 30
  %13 = load i32, ptr %12, align 8
  %14 = add nsw i32 %11, %13
  ret i32 %14
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: write) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
