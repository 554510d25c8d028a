; ModuleID = 'c-tests/builtins/nontemporal.c'
source_filename = "c-tests/builtins/nontemporal.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @copy(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4) #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  store ptr %0, ptr %6, align 8, !tbaa !5
  store ptr %1, ptr %7, align 8, !tbaa !5
  store ptr %2, ptr %8, align 8, !tbaa !5
  store ptr %3, ptr %9, align 8, !tbaa !5
  store ptr %4, ptr %10, align 8, !tbaa !5
  %11 = load ptr, ptr %7, align 8, !tbaa !5
  %12 = load <4 x float>, ptr %11, align 16, !tbaa !9, !nontemporal !10
  %13 = load ptr, ptr %6, align 8, !tbaa !5
  store <4 x float> %12, ptr %13, align 16, !tbaa !9, !nontemporal !10
  %14 = load ptr, ptr %8, align 8, !tbaa !5
  %15 = load i8, ptr %14, align 1, !tbaa !11, !range !13, !nontemporal !10, !noundef !14
  %16 = trunc i8 %15 to i1
  %17 = zext i1 %16 to i64
  %18 = load ptr, ptr %9, align 8, !tbaa !5
  store i64 %17, ptr %18, align 8, !tbaa !15, !nontemporal !10
  %19 = load ptr, ptr %8, align 8, !tbaa !5
  store i8 1, ptr %19, align 1, !tbaa !11, !nontemporal !10
  %20 = load ptr, ptr %6, align 8, !tbaa !5
  %21 = load ptr, ptr %10, align 8, !tbaa !5
  store ptr %20, ptr %21, align 8, !tbaa !5, !nontemporal !10
  %22 = freeze <4 x float> poison
  %23 = load ptr, ptr %6, align 8, !tbaa !5
  %24 = getelementptr inbounds <4 x float>, ptr %23, i64 1
  store <4 x float> %22, ptr %24, align 16, !tbaa !9
  ret void
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"any pointer", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = !{!7, !7, i64 0}
!10 = !{i32 1}
!11 = !{!12, !12, i64 0}
!12 = !{!"_Bool", !7, i64 0}
!13 = !{i8 0, i8 2}
!14 = !{}
!15 = !{!16, !16, i64 0}
!16 = !{!"long", !7, i64 0}
