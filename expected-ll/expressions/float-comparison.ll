; ModuleID = 'c-tests/expressions/float-comparison.c'
source_filename = "c-tests/expressions/float-comparison.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [13 x i8] c"%d %d %d %d\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca double, align 8
  %2 = alloca double, align 8
  store double 0x7FF8000000000000, ptr %1, align 8
  store double 1.000000e+00, ptr %2, align 8
  %3 = load double, ptr %1, align 8
  %4 = load double, ptr %2, align 8
  %5 = fcmp olt double %3, %4
  %6 = zext i1 %5 to i32
  %7 = load double, ptr %1, align 8
  %8 = load double, ptr %2, align 8
  %9 = fcmp oge double %7, %8
  %10 = zext i1 %9 to i32
  %11 = load double, ptr %1, align 8
  %12 = load double, ptr %1, align 8
  %13 = fcmp oeq double %11, %12
  %14 = zext i1 %13 to i32
  %15 = load double, ptr %1, align 8
  %16 = load double, ptr %1, align 8
  %17 = fcmp une double %15, %16
  %18 = zext i1 %17 to i32
  %19 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %6, i32 noundef %10, i32 noundef %14, i32 noundef %18)
  ret i32 0
}

declare i32 @printf(ptr noundef, ...) #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
