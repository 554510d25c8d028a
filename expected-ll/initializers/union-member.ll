; ModuleID = 'c-tests/initializers/union-member.c'
source_filename = "c-tests/initializers/union-member.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%union.value = type { double }

@first = dso_local global { i8, [7 x i8] } { i8 97, [7 x i8] undef }, align 8
@second = dso_local global %union.value { double 2.000000e+00 }, align 8
@__const.main.local = private unnamed_addr constant { i8, [7 x i8] } { i8 1, [7 x i8] undef }, align 8

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca %union.value, align 8
  store i32 0, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2, ptr align 8 @__const.main.local, i64 8, i1 false)
  %3 = load i8, ptr @first, align 8
  %4 = sext i8 %3 to i32
  %5 = sitofp i32 %4 to double
  %6 = load double, ptr @second, align 8
  %7 = fadd double %5, %6
  %8 = load i8, ptr %2, align 8
  %9 = sext i8 %8 to i32
  %10 = sitofp i32 %9 to double
  %11 = fadd double %7, %10
  %12 = fptosi double %11 to i32
  ret i32 %12
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
