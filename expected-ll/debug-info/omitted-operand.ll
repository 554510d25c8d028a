; ModuleID = 'c-tests/debug-info/omitted-operand.c'
source_filename = "c-tests/debug-info/omitted-operand.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @bare(i32 noundef %0) #0 !dbg !10 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
    #dbg_declare(ptr %2, !15, !DIExpression(), !16)
  %3 = load i32, ptr %2, align 4, !dbg !17
  %4 = add nsw i32 %3, 1, !dbg !18
  %5 = icmp ne i32 %4, 0, !dbg !18
  br i1 %5, label %6, label %7, !dbg !17

6:                                                ; preds = %1
  br label %8, !dbg !17

7:                                                ; preds = %1
  br label %8, !dbg !17

8:                                                ; preds = %7, %6
  %9 = phi i32 [ %4, %6 ], [ 3, %7 ], !dbg !17
  ret i32 %9, !dbg !19
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @parenthesized(i32 noundef %0) #0 !dbg !20 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
    #dbg_declare(ptr %2, !21, !DIExpression(), !22)
  %3 = load i32, ptr %2, align 4, !dbg !23
  %4 = add nsw i32 %3, 1, !dbg !24
  %5 = icmp ne i32 %4, 0, !dbg !25
  br i1 %5, label %6, label %7, !dbg !25

6:                                                ; preds = %1
  br label %8, !dbg !25

7:                                                ; preds = %1
  br label %8, !dbg !25

8:                                                ; preds = %7, %6
  %9 = phi i32 [ %4, %6 ], [ 3, %7 ], !dbg !25
  ret i32 %9, !dbg !26
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "c-tests/debug-info/omitted-operand.c", directory: ".", checksumkind: CSK_MD5, checksum: "d49d096095b9524f426756135eb3aebc")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!10 = distinct !DISubprogram(name: "bare", scope: !1, file: !1, line: 3, type: !11, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !14)
!11 = !DISubroutineType(types: !12)
!12 = !{!13, !13}
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !{}
!15 = !DILocalVariable(name: "a", arg: 1, scope: !10, file: !1, line: 3, type: !13)
!16 = !DILocation(line: 3, column: 14, scope: !10)
!17 = !DILocation(line: 3, column: 26, scope: !10)
!18 = !DILocation(line: 3, column: 28, scope: !10)
!19 = !DILocation(line: 3, column: 19, scope: !10)
!20 = distinct !DISubprogram(name: "parenthesized", scope: !1, file: !1, line: 4, type: !11, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !14)
!21 = !DILocalVariable(name: "a", arg: 1, scope: !20, file: !1, line: 4, type: !13)
!22 = !DILocation(line: 4, column: 23, scope: !20)
!23 = !DILocation(line: 4, column: 36, scope: !20)
!24 = !DILocation(line: 4, column: 38, scope: !20)
!25 = !DILocation(line: 4, column: 35, scope: !20)
!26 = !DILocation(line: 4, column: 28, scope: !20)
