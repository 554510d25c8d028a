; ModuleID = 'c-tests/linkage/declarations-after-a-use.c'
source_filename = "c-tests/linkage/declarations-after-a-use.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.late = type { i64, i64, i64 }

@aligned = external global i32, align 4
@constant = dso_local constant i32 5, align 4
@array = dso_local global [10 x i8] zeroinitializer, align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @before() #0 {
  %1 = load i32, ptr @aligned, align 4
  %2 = load i32, ptr @constant, align 4
  %3 = add nsw i32 %1, %2
  %4 = sext i32 %3 to i64
  %5 = call i64 @llvm.objectsize.i64.p0(ptr @array, i1 false, i1 true, i1 false)
  %6 = add i64 %4, %5
  %7 = call i32 @renamed()
  %8 = sext i32 %7 to i64
  %9 = add i64 %6, %8
  %10 = add i64 %9, ptrtoint (ptr @make to i64)
  ret i64 %10
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.objectsize.i64.p0(ptr, i1 immarg, i1 immarg, i1 immarg) #1

declare i32 @renamed() #2

declare void @make()

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @after() #0 {
  %1 = alloca %struct.late, align 8
  %2 = load i32, ptr @aligned, align 64
  %3 = add nsw i32 %2, 5
  %4 = call i32 @renamed()
  %5 = add nsw i32 %3, %4
  %6 = sext i32 %5 to i64
  call void @make(ptr dead_on_unwind writable sret(%struct.late) align 8 %1)
  %7 = getelementptr inbounds %struct.late, ptr %1, i32 0, i32 0
  %8 = load i64, ptr %7, align 8
  %9 = add nsw i64 %6, %8
  %10 = call i64 @deferred()
  %11 = add nsw i64 %9, %10
  ret i64 %11
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i64 @deferred() #0 {
  %1 = icmp ne ptr @optional, null
  br i1 %1, label %2, label %3

2:                                                ; preds = %0
  call void @optional()
  br label %3

3:                                                ; preds = %2, %0
  %4 = load i32, ptr @aligned, align 4
  %5 = add nsw i32 %4, 5
  %6 = sext i32 %5 to i64
  ret i64 %6
}

declare extern_weak void @optional() #2

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
