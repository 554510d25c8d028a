; ModuleID = 'c-tests/aggregates/struct.c'
source_filename = "c-tests/aggregates/struct.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.date = type { i16, i8, i8 }

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.date, align 2
  %3 = alloca ptr, align 8
  store i32 0, ptr %1, align 4
  store ptr %2, ptr %3, align 8
  %4 = getelementptr inbounds %struct.date, ptr %2, i32 0, i32 0
  store i16 2000, ptr %4, align 2
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds %struct.date, ptr %5, i32 0, i32 1
  store i8 2, ptr %6, align 2
  %7 = load ptr, ptr %3, align 8
  %8 = getelementptr inbounds %struct.date, ptr %7, i32 0, i32 2
  store i8 29, ptr %8, align 1
  %9 = getelementptr inbounds %struct.date, ptr %2, i32 0, i32 1
  %10 = load i8, ptr %9, align 2
  %11 = sext i8 %10 to i32
  %12 = getelementptr inbounds %struct.date, ptr %2, i32 0, i32 2
  %13 = load i8, ptr %12, align 1
  %14 = sext i8 %13 to i32
  %15 = add nsw i32 %11, %14
  ret i32 %15
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
