; ModuleID = 'c-tests/initializers/designators.c'
source_filename = "c-tests/initializers/designators.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.key = type { [4 x i8], [3 x i32] }

@keys = dso_local global [3 x %struct.key] [%struct.key { [4 x i8] c"x\00\00\00", [3 x i32] zeroinitializer }, %struct.key zeroinitializer, %struct.key { [4 x i8] c"up\00\00", [3 x i32] [i32 0, i32 7, i32 8] }], align 16
@.str = private unnamed_addr constant [14 x i8] c"%zu %s %d %s\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = load i32, ptr getelementptr inbounds ([3 x i32], ptr getelementptr inbounds (%struct.key, ptr getelementptr inbounds ([3 x %struct.key], ptr @keys, i64 0, i64 2), i32 0, i32 1), i64 0, i64 2), align 4
  %2 = call i32 (ptr, ...) @printf(ptr noundef @.str, i64 noundef 3, ptr noundef getelementptr inbounds ([3 x %struct.key], ptr @keys, i64 0, i64 2), i32 noundef %1, ptr noundef @keys)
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
