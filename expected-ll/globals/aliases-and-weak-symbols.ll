; ModuleID = 'c-tests/globals/aliases-and-weak-symbols.c'
source_filename = "c-tests/globals/aliases-and-weak-symbols.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@value = dso_local global i32 1, align 4
@replaceable = weak dso_local global i32 2, align 4
@maybe = extern_weak global i32, align 4

@early_alias = dso_local alias i32 (), ptr @target
@weak_alias = weak dso_local alias i32 (i32), ptr @private_target
@value_alias = dso_local alias i32, ptr @value

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @target() #0 {
  ret i32 1
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @use_early() #0 {
  %1 = call i32 @early_alias()
  ret i32 %1
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @private_target(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  ret i32 %3
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @use() #0 {
  %1 = icmp ne ptr @maybe, null
  br i1 %1, label %2, label %4

2:                                                ; preds = %0
  %3 = call i32 @elsewhere()
  br label %6

4:                                                ; preds = %0
  %5 = call i32 @named_too()
  br label %6

6:                                                ; preds = %4, %2
  %7 = phi i32 [ %3, %2 ], [ %5, %4 ]
  %8 = call i32 @named_too()
  %9 = add nsw i32 %7, %8
  %10 = load i32, ptr @value_alias, align 4
  %11 = add nsw i32 %9, %10
  ret i32 %11
}

declare extern_weak i32 @elsewhere() #1

declare i32 @named_too() #1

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
