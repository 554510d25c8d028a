; ModuleID = 'c-tests/builtins/processor-models.c'
source_filename = "c-tests/builtins/processor-models.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@__cpu_model = external dso_local global { i32, i32, i32, [1 x i32] }
@__cpu_features2 = external dso_local global [3 x i32]

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @is_intel() #0 {
  %1 = load i32, ptr @__cpu_model, align 4
  %2 = icmp eq i32 %1, 1
  %3 = zext i1 %2 to i32
  ret i32 %3
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @is_atom() #0 {
  %1 = load i32, ptr getelementptr inbounds ({ i32, i32, i32, [1 x i32] }, ptr @__cpu_model, i32 0, i32 1), align 4
  %2 = icmp eq i32 %1, 1
  %3 = zext i1 %2 to i32
  %4 = load i32, ptr getelementptr inbounds ({ i32, i32, i32, [1 x i32] }, ptr @__cpu_model, i32 0, i32 1), align 4
  %5 = icmp eq i32 %4, 1
  %6 = zext i1 %5 to i32
  %7 = add nsw i32 %3, %6
  ret i32 %7
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @is_zen() #0 {
  %1 = load i32, ptr getelementptr inbounds ({ i32, i32, i32, [1 x i32] }, ptr @__cpu_model, i32 0, i32 2), align 4
  %2 = icmp eq i32 %1, 26
  %3 = zext i1 %2 to i32
  ret i32 %3
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @has_late_features() #0 {
  %1 = load i32, ptr @__cpu_features2, align 4
  %2 = and i32 %1, 1
  %3 = icmp eq i32 %2, 1
  %4 = and i1 true, %3
  %5 = zext i1 %4 to i32
  %6 = load i32, ptr getelementptr inbounds ([3 x i32], ptr @__cpu_features2, i32 0, i32 1), align 4
  %7 = and i32 %6, 1024
  %8 = icmp eq i32 %7, 1024
  %9 = and i1 true, %8
  %10 = zext i1 %9 to i32
  %11 = add nsw i32 %5, %10
  ret i32 %11
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @has_level() #0 {
  %1 = load i32, ptr getelementptr inbounds ([3 x i32], ptr @__cpu_features2, i32 0, i32 2), align 4
  %2 = and i32 %1, 2
  %3 = icmp eq i32 %2, 2
  %4 = and i1 true, %3
  %5 = zext i1 %4 to i32
  ret i32 %5
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @has_unknown() #0 {
  ret i32 0
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @time_stamps(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = call i64 @llvm.x86.rdtsc()
  %4 = load ptr, ptr %2, align 8
  %5 = call { i64, i32 } @llvm.x86.rdtscp()
  %6 = extractvalue { i64, i32 } %5, 1
  store i32 %6, ptr %4, align 4
  %7 = extractvalue { i64, i32 } %5, 0
  %8 = add i64 %3, %7
  ret i64 %8
}

; Function Attrs: nounwind
declare i64 @llvm.x86.rdtsc() #1

; Function Attrs: nounwind
declare { i64, i32 } @llvm.x86.rdtscp() #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
