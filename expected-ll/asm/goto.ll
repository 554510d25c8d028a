; ModuleID = 'c-tests/asm/goto.c'
source_filename = "c-tests/asm/goto.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @is_zero(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
  %4 = load i32, ptr %3, align 4
  callbr void asm sideeffect "testl $0, $0; jz ${1:l}", "r,!i,~{cc},~{dirflag},~{fpsr},~{flags}"(i32 %4) #1
          to label %5 [label %6], !srcloc !6

5:                                                ; preds = %1
  store i32 0, ptr %2, align 4
  br label %7

6:                                                ; preds = %1
  store i32 1, ptr %2, align 4
  br label %7

7:                                                ; preds = %6, %5
  %8 = load i32, ptr %2, align 4
  ret i32 %8
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @decrement(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
  %5 = load i32, ptr %3, align 4
  %6 = callbr { i32, i32 } asm "movl $0, $1; decl $0; js ${3:l}", "=r,=r,0,!i,~{cc},~{dirflag},~{fpsr},~{flags}"(i32 %5) #2
          to label %7 [label %11], !srcloc !7

7:                                                ; preds = %1
  %8 = extractvalue { i32, i32 } %6, 0
  %9 = extractvalue { i32, i32 } %6, 1
  store i32 %8, ptr %3, align 4
  store i32 %9, ptr %4, align 4
  %10 = load i32, ptr %3, align 4
  store i32 %10, ptr %2, align 4
  br label %16

11:                                               ; preds = %1
  %12 = extractvalue { i32, i32 } %6, 0
  %13 = extractvalue { i32, i32 } %6, 1
  store i32 %12, ptr %3, align 4
  store i32 %13, ptr %4, align 4
  br label %14

14:                                               ; preds = %11
  %15 = load i32, ptr %4, align 4
  store i32 %15, ptr %2, align 4
  br label %16

16:                                               ; preds = %14, %7
  %17 = load i32, ptr %2, align 4
  ret i32 %17
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %2 = call i32 @is_zero(i32 noundef 0)
  %3 = call i32 @is_zero(i32 noundef 3)
  %4 = mul nsw i32 2, %3
  %5 = add nsw i32 %2, %4
  %6 = call i32 @decrement(i32 noundef 2)
  %7 = mul nsw i32 4, %6
  %8 = add nsw i32 %5, %7
  %9 = call i32 @decrement(i32 noundef 0)
  %10 = mul nsw i32 8, %9
  %11 = add nsw i32 %8, %10
  ret i32 %11
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind }
attributes #2 = { nounwind memory(none) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!6 = !{i64 122}
!7 = !{i64 261}
