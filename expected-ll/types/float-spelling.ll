; ModuleID = 'c-tests/types/float-spelling.c'
source_filename = "c-tests/types/float-spelling.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@half = dso_local global float 5.000000e-01, align 4
@tenth = dso_local global float 0x3FB99999A0000000, align 4
@million = dso_local global double 1.000000e+06, align 8
@third = dso_local global double 0x3FD5555555555555, align 8
@smallest = dso_local global double 4.940660e-324, align 8
@negative_zero = dso_local global double -0.000000e+00, align 8
@.str = private unnamed_addr constant [19 x i8] c"%a %a %a %a %a %a\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = load float, ptr @half, align 4
  %2 = fpext float %1 to double
  %3 = load float, ptr @tenth, align 4
  %4 = fpext float %3 to double
  %5 = load double, ptr @million, align 8
  %6 = load double, ptr @third, align 8
  %7 = load double, ptr @smallest, align 8
  %8 = load double, ptr @negative_zero, align 8
  %9 = call i32 (ptr, ...) @printf(ptr noundef @.str, double noundef %2, double noundef %4, double noundef %5, double noundef %6, double noundef %7, double noundef %8)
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
