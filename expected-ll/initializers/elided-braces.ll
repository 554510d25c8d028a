; ModuleID = 'c-tests/initializers/elided-braces.c'
source_filename = "c-tests/initializers/elided-braces.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.segment = type { [2 x %struct.anon], i32 }
%struct.anon = type { i32, i32 }

@segments = dso_local global [2 x %struct.segment] [%struct.segment { [2 x %struct.anon] [%struct.anon { i32 1, i32 2 }, %struct.anon { i32 3, i32 4 }], i32 5 }, %struct.segment { [2 x %struct.anon] [%struct.anon { i32 6, i32 7 }, %struct.anon { i32 8, i32 0 }], i32 0 }], align 16

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %2 = load i32, ptr getelementptr inbounds (%struct.segment, ptr @segments, i32 0, i32 1), align 16
  %3 = load i32, ptr getelementptr inbounds ([2 x %struct.anon], ptr getelementptr inbounds ([2 x %struct.segment], ptr @segments, i64 0, i64 1), i64 0, i64 1), align 4
  %4 = add nsw i32 %2, %3
  %5 = load i32, ptr getelementptr inbounds (%struct.segment, ptr getelementptr inbounds ([2 x %struct.segment], ptr @segments, i64 0, i64 1), i32 0, i32 1), align 4
  %6 = add nsw i32 %4, %5
  ret i32 %6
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
