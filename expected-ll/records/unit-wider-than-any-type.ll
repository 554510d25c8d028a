; ModuleID = 'c-tests/records/unit-wider-than-any-type.c'
source_filename = "c-tests/records/unit-wider-than-any-type.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@run = dso_local global { i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8 } { i8 1, i8 0, i8 0, i8 0, i8 -1, i8 -1, i8 -1, i8 -1, i8 0, i8 0, i8 0, i8 -128, i8 0, i8 0, i8 0, i8 80, i8 0, i8 0, i8 0, i8 48 }, align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %3 = load i160, ptr @run, align 1
  %4 = and i160 %3, 45671926166590716193865151022383844364247891967
  %5 = or i160 %4, -137015778499772148581595453067151533092743675904
  store i160 %5, ptr @run, align 1
  store i32 -3, ptr %2, align 4
  %6 = load i160, ptr @run, align 1
  %7 = and i160 %6, -45671926145323068261306497055922931399762378753
  %8 = or i160 %7, 45671926145323068261306497055922931399762378752
  store i160 %8, ptr @run, align 1
  %9 = load i32, ptr %2, align 4
  %10 = zext i32 %9 to i160
  %11 = load i160, ptr @run, align 1
  %12 = and i160 %10, 2147483647
  %13 = and i160 %11, -2147483648
  %14 = or i160 %13, %12
  store i160 %14, ptr @run, align 1
  %15 = shl i160 %12, 129
  %16 = ashr i160 %15, 129
  %17 = trunc i160 %16 to i32
  %18 = load i160, ptr @run, align 1
  %19 = shl i160 %18, 36
  %20 = ashr i160 %19, 129
  %21 = trunc i160 %20 to i32
  %22 = add nsw i32 %21, 1
  %23 = zext i32 %22 to i160
  %24 = load i160, ptr @run, align 1
  %25 = and i160 %23, 2147483647
  %26 = shl i160 %25, 93
  %27 = and i160 %24, -21267647922655133652177870765292519425
  %28 = or i160 %27, %26
  store i160 %28, ptr @run, align 1
  %29 = shl i160 %25, 129
  %30 = ashr i160 %29, 129
  %31 = trunc i160 %30 to i32
  %32 = load i160, ptr @run, align 1
  %33 = shl i160 %32, 129
  %34 = ashr i160 %33, 129
  %35 = trunc i160 %34 to i32
  %36 = load i160, ptr @run, align 1
  %37 = shl i160 %36, 36
  %38 = ashr i160 %37, 129
  %39 = trunc i160 %38 to i32
  %40 = add nsw i32 %35, %39
  %41 = load i160, ptr @run, align 1
  %42 = shl i160 %41, 98
  %43 = ashr i160 %42, 129
  %44 = trunc i160 %43 to i32
  %45 = add nsw i32 %40, %44
  %46 = load i160, ptr @run, align 1
  %47 = lshr i160 %46, 124
  %48 = and i160 %47, 2147483647
  %49 = trunc i160 %48 to i32
  %50 = icmp ne i32 %49, 2147483647
  %51 = zext i1 %50 to i32
  %52 = add nsw i32 %45, %51
  ret i32 %52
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
