; ModuleID = 'c-tests/globals/static-locals.c'
source_filename = "c-tests/globals/static-locals.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@first.count = internal global i32 0, align 4
@first.name = internal global ptr @.str, align 8
@.str = private unnamed_addr constant [6 x i8] c"first\00", align 1
@first.mixed = internal global { i8, [3 x i8] } { i8 1, [3 x i8] undef }, align 4
@first.count.1 = internal global i32 2, align 4
@first.self = internal global ptr @first.self, align 8
@own_name = internal global i32 0, align 4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @first() #0 {
  %1 = load i32, ptr @first.count.1, align 4
  %2 = add nsw i32 %1, 1
  store i32 %2, ptr @first.count.1, align 4
  %3 = load i32, ptr @first.count, align 4
  %4 = load ptr, ptr @first.name, align 8
  %5 = load i8, ptr %4, align 1
  %6 = sext i8 %5 to i32
  %7 = add nsw i32 %3, %6
  %8 = load i8, ptr @first.mixed, align 4
  %9 = sext i8 %8 to i32
  %10 = add nsw i32 %7, %9
  %11 = load i32, ptr @own_name, align 4
  %12 = add nsw i32 %10, %11
  %13 = load ptr, ptr @first.self, align 8
  %14 = icmp ne ptr %13, null
  %15 = zext i1 %14 to i32
  %16 = add nsw i32 %12, %15
  ret i32 %16
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %2 = call i32 @first()
  %3 = sub nsw i32 %2, 102
  %4 = sub nsw i32 %3, 2
  ret i32 %4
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
