; ModuleID = 'c-tests/initializers/address-constants.c'
source_filename = "c-tests/initializers/address-constants.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ring = type { ptr, i32 }

@table = dso_local global [4 x i32] [i32 10, i32 20, i32 30, i32 40], align 16
@third = dso_local global ptr getelementptr (i8, ptr @table, i64 8), align 8
@self = dso_local global %struct.ring { ptr @self, i32 5 }, align 8
@member = dso_local global ptr getelementptr (i8, ptr @self, i64 8), align 8

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %2 = load ptr, ptr @third, align 8
  %3 = load i32, ptr %2, align 4
  %4 = load ptr, ptr @member, align 8
  %5 = load i32, ptr %4, align 4
  %6 = add nsw i32 %3, %5
  %7 = load ptr, ptr @self, align 8
  %8 = getelementptr inbounds %struct.ring, ptr %7, i32 0, i32 0
  %9 = load ptr, ptr %8, align 8
  %10 = getelementptr inbounds %struct.ring, ptr %9, i32 0, i32 1
  %11 = load i32, ptr %10, align 8
  %12 = add nsw i32 %6, %11
  ret i32 %12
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
