; ModuleID = 'c-tests/types/wide-and-utf-literals.c'
source_filename = "c-tests/types/wide-and-utf-literals.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@narrow = dso_local constant [7 x i8] c"\CF\80\F0\9F\98\80\00", align 1
@utf16 = dso_local constant [4 x i16] [i16 960, i16 -10179, i16 -8704, i16 0], align 2
@utf32 = dso_local constant [3 x i32] [i32 960, i32 128512, i32 0], align 4
@.str = private unnamed_addr constant [3 x i32] [i32 960, i32 114, i32 0], align 4
@.str.1 = private unnamed_addr constant [13 x i8] c"%zu %zu %zu\0A\00", align 1
@.str.2 = private unnamed_addr constant [10 x i8] c"%x %x %d\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca ptr, align 8
  store ptr @.str, ptr %1, align 8
  %2 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i64 noundef 7, i64 noundef 8, i64 noundef 12)
  %3 = load i16, ptr getelementptr inbounds ([4 x i16], ptr @utf16, i64 0, i64 1), align 2
  %4 = zext i16 %3 to i32
  %5 = load i32, ptr getelementptr inbounds ([3 x i32], ptr @utf32, i64 0, i64 1), align 4
  %6 = load ptr, ptr %1, align 8
  %7 = getelementptr inbounds i32, ptr %6, i64 0
  %8 = load i32, ptr %7, align 4
  %9 = icmp eq i32 %8, 960
  %10 = zext i1 %9 to i32
  %11 = call i32 (ptr, ...) @printf(ptr noundef @.str.2, i32 noundef %4, i32 noundef %5, i32 noundef %10)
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
