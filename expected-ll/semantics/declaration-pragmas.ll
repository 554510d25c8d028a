; ModuleID = 'c-tests/semantics/declaration-pragmas.c'
source_filename = "c-tests/semantics/declaration-pragmas.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@hidden = hidden global i32 1, align 4
@hidden_elsewhere = external hidden global i32, align 4
@private = internal global i32 2, align 4
@declared_earlier = weak dso_local global i32 0, align 4

@second_name = weak dso_local alias i32 (), ptr @target

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @target() #0 {
  %1 = call i32 @declared_later()
  %2 = call i32 @link_name()
  %3 = add nsw i32 %1, %2
  ret i32 %3
}

declare extern_weak i32 @declared_later() #1

declare i32 @link_name() #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @visible() #0 {
  %1 = load i32, ptr @hidden_elsewhere, align 4
  %2 = load i32, ptr @private, align 4
  %3 = add nsw i32 %1, %2
  ret i32 %3
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local double @fused(double noundef %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  %3 = load double, ptr %2, align 8
  %4 = load double, ptr %2, align 8
  %5 = fmul double %3, %4
  %6 = fadd double %5, 1.000000e+00
  store double %6, ptr %2, align 8
  %7 = load double, ptr %2, align 8
  %8 = load double, ptr %2, align 8
  %9 = call double @llvm.fmuladd.f64(double %7, double %8, double 1.000000e+00)
  ret double %9
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #2

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
