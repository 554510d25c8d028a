; ModuleID = 'c-tests/debug-info/macros-and-files.c'
source_filename = "c-tests/debug-info/macros-and-files.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @count(i32 noundef %0) #0 !dbg !10 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
    #dbg_declare(ptr %2, !15, !DIExpression(), !16)
  br label %4, !dbg !17

4:                                                ; preds = %13, %1
  %5 = load i32, ptr %2, align 4, !dbg !18
  %6 = icmp slt i32 %5, 10, !dbg !19
  br i1 %6, label %7, label %14, !dbg !17

7:                                                ; preds = %4
  br label %8, !dbg !20

8:                                                ; preds = %7
  %9 = load i32, ptr %2, align 4, !dbg !21
  %10 = add nsw i32 %9, 1, !dbg !21
  store i32 %10, ptr %2, align 4, !dbg !21
  %11 = load i32, ptr %2, align 4, !dbg !21
  %12 = add nsw i32 %11, 1, !dbg !21
  store i32 %12, ptr %2, align 4, !dbg !21
  br label %13, !dbg !21

13:                                               ; preds = %8
  br label %4, !dbg !17, !llvm.loop !23

14:                                               ; preds = %4
    #dbg_declare(ptr %3, !25, !DIExpression(), !29)
  %15 = load i32, ptr %2, align 4, !dbg !30
  store i32 %15, ptr %3, align 4, !dbg !29
  %16 = load i32, ptr %3, align 4, !dbg !31
  %17 = load i32, ptr %2, align 4, !dbg !34
  %18 = add nsw i32 %17, %16, !dbg !34
  store i32 %18, ptr %2, align 4, !dbg !34
  %19 = load i32, ptr %2, align 4, !dbg !35
  ret i32 %19, !dbg !37
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "c-tests/debug-info/macros-and-files.c", directory: ".", checksumkind: CSK_MD5, checksum: "2fda88d7f058455d46f116ebe9c7d3a4")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!10 = distinct !DISubprogram(name: "count", scope: !1, file: !1, line: 6, type: !11, scopeLine: 6, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !14)
!11 = !DISubroutineType(types: !12)
!12 = !{!13, !13}
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !{}
!15 = !DILocalVariable(name: "value", arg: 1, scope: !10, file: !1, line: 6, type: !13)
!16 = !DILocation(line: 6, column: 15, scope: !10)
!17 = !DILocation(line: 7, column: 3, scope: !10)
!18 = !DILocation(line: 7, column: 10, scope: !10)
!19 = !DILocation(line: 7, column: 16, scope: !10)
!20 = !DILocation(line: 7, column: 25, scope: !10)
!21 = !DILocation(line: 7, column: 25, scope: !22)
!22 = distinct !DILexicalBlock(scope: !10, file: !1, line: 7, column: 25)
!23 = distinct !{!23, !17, !20, !24}
!24 = !{!"llvm.loop.mustprogress"}
!25 = !DILocalVariable(name: "inner", scope: !26, file: !27, line: 101, type: !13)
!26 = distinct !DILexicalBlock(scope: !28, file: !27, line: 100, column: 3)
!27 = !DIFile(filename: "generated.y", directory: ".")
!28 = !DILexicalBlockFile(scope: !10, file: !27, discriminator: 0)
!29 = !DILocation(line: 101, column: 9, scope: !26)
!30 = !DILocation(line: 101, column: 17, scope: !26)
!31 = !DILocation(line: 7, column: 14, scope: !32)
!32 = !DILexicalBlockFile(scope: !26, file: !33, discriminator: 0)
!33 = !DIFile(filename: "/elsewhere/other.c", directory: "")
!34 = !DILocation(line: 7, column: 11, scope: !32)
!35 = !DILocation(line: 9, column: 10, scope: !36)
!36 = !DILexicalBlockFile(scope: !10, file: !33, discriminator: 0)
!37 = !DILocation(line: 9, column: 3, scope: !36)
