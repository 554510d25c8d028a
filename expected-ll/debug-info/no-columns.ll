; ModuleID = 'c-tests/debug-info/no-columns.c'
source_filename = "c-tests/debug-info/no-columns.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @magnitude(i32 noundef %0) #0 !dbg !10 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
    #dbg_declare(ptr %3, !15, !DIExpression(), !16)
  %4 = load i32, ptr %3, align 4, !dbg !17
  %5 = icmp slt i32 %4, 0, !dbg !17
  br i1 %5, label %6, label %9, !dbg !19

6:                                                ; preds = %1
  %7 = load i32, ptr %3, align 4, !dbg !20
  %8 = sub nsw i32 0, %7, !dbg !20
  store i32 %8, ptr %2, align 4, !dbg !20
  br label %11, !dbg !20

9:                                                ; preds = %1
  %10 = load i32, ptr %3, align 4, !dbg !22
  store i32 %10, ptr %2, align 4, !dbg !22
  br label %11, !dbg !22

11:                                               ; preds = %9, %6
  %12 = load i32, ptr %2, align 4, !dbg !23
  ret i32 %12, !dbg !23
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "c-tests/debug-info/no-columns.c", directory: ".")
!2 = !{i32 7, !"Dwarf Version", i32 4}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!10 = distinct !DISubprogram(name: "magnitude", scope: !1, file: !1, line: 3, type: !11, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !14)
!11 = !DISubroutineType(types: !12)
!12 = !{!13, !13}
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !{}
!15 = !DILocalVariable(name: "value", arg: 1, scope: !10, file: !1, line: 3, type: !13)
!16 = !DILocation(line: 3, scope: !10)
!17 = !DILocation(line: 4, scope: !18)
!18 = distinct !DILexicalBlock(scope: !10, file: !1, line: 4)
!19 = !DILocation(line: 4, scope: !10)
!20 = !DILocation(line: 4, scope: !21)
!21 = distinct !DILexicalBlock(scope: !18, file: !1, line: 4)
!22 = !DILocation(line: 5, scope: !10)
!23 = !DILocation(line: 6, scope: !10)
