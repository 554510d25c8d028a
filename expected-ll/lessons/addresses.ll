; ModuleID = 'c-tests/lessons/addresses.c'
source_filename = "c-tests/lessons/addresses.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.shape = type { i8, [4 x %struct.point] }
%struct.point = type { i32, i32 }

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @corner_y(ptr noundef %0, i64 noundef %1, i64 noundef %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load i64, ptr %5, align 8
  %9 = getelementptr inbounds %struct.shape, ptr %7, i64 %8
  %10 = getelementptr inbounds %struct.shape, ptr %9, i32 0, i32 1
  %11 = load i64, ptr %6, align 8
  %12 = getelementptr inbounds [4 x %struct.point], ptr %10, i64 0, i64 %11
  %13 = getelementptr inbounds %struct.point, ptr %12, i32 0, i32 1
  %14 = load i32, ptr %13, align 4
  ret i32 %14
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca [2 x %struct.shape], align 16
  store i32 0, ptr %1, align 4
  call void @llvm.memset.p0.i64(ptr align 16 %2, i8 0, i64 72, i1 false)
  %3 = getelementptr inbounds [2 x %struct.shape], ptr %2, i64 0, i64 1
  %4 = getelementptr inbounds %struct.shape, ptr %3, i32 0, i32 1
  %5 = getelementptr inbounds [4 x %struct.point], ptr %4, i64 0, i64 3
  %6 = getelementptr inbounds %struct.point, ptr %5, i32 0, i32 1
  store i32 5, ptr %6, align 4
  %7 = getelementptr inbounds [2 x %struct.shape], ptr %2, i64 0, i64 0
  %8 = call i32 @corner_y(ptr noundef %7, i64 noundef 1, i64 noundef 3)
  %9 = icmp ne i32 %8, 5
  %10 = zext i1 %9 to i32
  ret i32 %10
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
