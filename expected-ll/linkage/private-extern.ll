; ModuleID = 'c-tests/linkage/private-extern.c'
source_filename = "c-tests/linkage/private-extern.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@defined = hidden global i32 1, align 4
@declared = external hidden global i32, align 4
@local = external hidden global i32, align 4

; Function Attrs: noinline nounwind optnone uwtable
define hidden i32 @sum() #0 {
  %1 = load i32, ptr @declared, align 4
  %2 = load i32, ptr @defined, align 4
  %3 = add nsw i32 %1, %2
  %4 = load i32, ptr @local, align 4
  %5 = add nsw i32 %3, %4
  %6 = call i32 @elsewhere()
  %7 = add nsw i32 %5, %6
  ret i32 %7
}

declare hidden i32 @elsewhere() #1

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
