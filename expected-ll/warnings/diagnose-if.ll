; ModuleID = 'c-tests/warnings/diagnose-if.c'
source_filename = "c-tests/warnings/diagnose-if.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.anon = type { [4 x i8], [4 x i8] }

@.str = private unnamed_addr constant [4 x i8] c"one\00", align 1
@.str.1 = private unnamed_addr constant [6 x i8] c"three\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @use(ptr noundef %0, i64 noundef %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  %5 = alloca %struct.anon, align 1
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %6 = getelementptr inbounds %struct.anon, ptr %5, i32 0, i32 0
  %7 = getelementptr inbounds [4 x i8], ptr %6, i64 0, i64 0
  call void @fill(ptr noundef %7, i64 noundef 4)
  %8 = getelementptr inbounds %struct.anon, ptr %5, i32 0, i32 0
  %9 = getelementptr inbounds [4 x i8], ptr %8, i64 0, i64 0
  call void @fill(ptr noundef %9, i64 noundef 5)
  %10 = getelementptr inbounds %struct.anon, ptr %5, i32 0, i32 0
  %11 = getelementptr inbounds [4 x i8], ptr %10, i64 0, i64 0
  %12 = load i64, ptr %4, align 8
  call void @fill(ptr noundef %11, i64 noundef %12)
  %13 = load ptr, ptr %3, align 8
  call void @fill(ptr noundef %13, i64 noundef 5)
  call void @name(ptr noundef null)
  call void @name(ptr noundef @.str)
  call void @name(ptr noundef @.str.1)
  ret void
}

declare void @fill(ptr noundef, i64 noundef) #1

declare void @name(ptr noundef) #1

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
