; ModuleID = 'c-tests/globals/constructors-sections-and-kept-symbols.c'
source_filename = "c-tests/globals/constructors-sections-and-kept-symbols.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

module asm ".text"
module asm ".globl from_assembly"

@retained = internal global i32 1, align 4
@outside = external hidden global i32, section "theirs", align 4
@state = internal global i32 0, section ".data.state", align 64
@fast = dso_local thread_local(initialexec) global i32 0, align 4
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 200, ptr @start, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @start_last, ptr null }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @stop, ptr null }]
@llvm.used = appending global [1 x ptr] [ptr @retained], section "llvm.metadata"
@llvm.compiler.used = appending global [2 x ptr] [ptr @retained, ptr @state], section "llvm.metadata"

; Function Attrs: noinline nounwind optnone uwtable
define internal void @start() #0 {
  %1 = load i32, ptr @outside, align 4
  store i32 %1, ptr @state, align 64
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @start_last() #0 {
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @stop() #0 {
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define protected void @placed() #0 section ".text.own" align 32 {
  ret void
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
