; ModuleID = 'c-tests/globals/deferred-definitions-follow-first-use.c'
source_filename = "c-tests/globals/deferred-definitions-follow-first-use.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@greeting = internal global ptr @.str, align 8
@counter = internal global i32 0, align 4
@.str = private unnamed_addr constant [6 x i8] c"hello\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %2 = call i32 @branch()
  %3 = call i32 @later()
  %4 = add nsw i32 %2, %3
  %5 = load ptr, ptr @greeting, align 8
  %6 = load i32, ptr @counter, align 4
  %7 = sext i32 %6 to i64
  %8 = getelementptr inbounds i8, ptr %5, i64 %7
  %9 = load i8, ptr %8, align 1
  %10 = sext i8 %9 to i32
  %11 = add nsw i32 %4, %10
  %12 = sub nsw i32 %11, 104
  %13 = sub nsw i32 %12, 5
  ret i32 %13
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @branch() #0 {
  %1 = call i32 @leaf()
  %2 = add nsw i32 %1, 1
  ret i32 %2
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @later() #0 {
  ret i32 3
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @leaf() #0 {
  ret i32 1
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
