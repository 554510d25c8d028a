; ModuleID = 'c-tests/debug-info/always-inline.c'
source_filename = "c-tests/debug-info/always-inline.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 !dbg !10 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  store i32 0, ptr %7, align 4
  store i32 3, ptr %4, align 4
    #dbg_declare(ptr %4, !14, !DIExpression(), !19)
    #dbg_declare(ptr %5, !21, !DIExpression(), !22)
  store i32 0, ptr %5, align 4, !dbg !22
    #dbg_declare(ptr undef, !23, !DIExpression(), !24)
    #dbg_declare(ptr %6, !25, !DIExpression(), !27)
  store i32 0, ptr %6, align 4, !dbg !27
  br label %8, !dbg !28

8:                                                ; preds = %12, %0
  %9 = load i32, ptr %6, align 4, !dbg !29
  %10 = load i32, ptr %4, align 4, !dbg !31
  %11 = icmp slt i32 %9, %10, !dbg !32
  br i1 %11, label %12, label %22, !dbg !33

12:                                               ; preds = %8
  %13 = load i32, ptr %6, align 4, !dbg !34
  store i32 %13, ptr %3, align 4
    #dbg_declare(ptr %3, !35, !DIExpression(), !37)
  %14 = load i32, ptr %3, align 4, !dbg !39
  %15 = load i32, ptr %3, align 4, !dbg !40
  %16 = mul nsw i32 %14, %15, !dbg !41
  %17 = load i32, ptr %5, align 4, !dbg !42
  %18 = add nsw i32 %17, %16, !dbg !42
  store i32 %18, ptr %5, align 4, !dbg !42
  %19 = load i32, ptr %6, align 4, !dbg !43
  store i32 %19, ptr %1, align 4, !dbg !44
  %20 = load i32, ptr %1, align 4, !dbg !44
  %21 = add nsw i32 %20, 1, !dbg !44
  store i32 %21, ptr %6, align 4, !dbg !45
  br label %8, !dbg !46, !llvm.loop !47

22:                                               ; preds = %8
  %23 = load i32, ptr %5, align 4, !dbg !50
  store i32 2, ptr %2, align 4
    #dbg_declare(ptr %2, !35, !DIExpression(), !51)
  %24 = load i32, ptr %2, align 4, !dbg !53
  %25 = load i32, ptr %2, align 4, !dbg !54
  %26 = mul nsw i32 %24, %25, !dbg !55
  %27 = add nsw i32 %23, %26, !dbg !56
  %28 = sub nsw i32 %27, 9, !dbg !57
  ret i32 %28, !dbg !58
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "c-tests/debug-info/always-inline.c", directory: ".", checksumkind: CSK_MD5, checksum: "5b422e56548273c9d332a68e7eb413d2")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!10 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 13, type: !11, scopeLine: 13, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!11 = !DISubroutineType(types: !12)
!12 = !{!13}
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !DILocalVariable(name: "count", arg: 1, scope: !15, file: !1, line: 6, type: !13)
!15 = distinct !DISubprogram(name: "sum_of_squares", scope: !1, file: !1, line: 6, type: !16, scopeLine: 6, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, retainedNodes: !18)
!16 = !DISubroutineType(types: !17)
!17 = !{!13, !13}
!18 = !{}
!19 = !DILocation(line: 6, column: 69, scope: !15, inlinedAt: !20)
!20 = distinct !DILocation(line: 13, column: 25, scope: !10)
!21 = !DILocalVariable(name: "sum", scope: !15, file: !1, line: 7, type: !13)
!22 = !DILocation(line: 7, column: 7, scope: !15, inlinedAt: !20)
!23 = !DILocalVariable(name: "unused", scope: !15, file: !1, line: 7, type: !13)
!24 = !DILocation(line: 7, column: 16, scope: !15, inlinedAt: !20)
!25 = !DILocalVariable(name: "index", scope: !26, file: !1, line: 8, type: !13)
!26 = distinct !DILexicalBlock(scope: !15, file: !1, line: 8, column: 3)
!27 = !DILocation(line: 8, column: 12, scope: !26, inlinedAt: !20)
!28 = !DILocation(line: 8, column: 8, scope: !26, inlinedAt: !20)
!29 = !DILocation(line: 8, column: 23, scope: !30, inlinedAt: !20)
!30 = distinct !DILexicalBlock(scope: !26, file: !1, line: 8, column: 3)
!31 = !DILocation(line: 8, column: 31, scope: !30, inlinedAt: !20)
!32 = !DILocation(line: 8, column: 29, scope: !30, inlinedAt: !20)
!33 = !DILocation(line: 8, column: 3, scope: !26, inlinedAt: !20)
!34 = !DILocation(line: 9, column: 19, scope: !30, inlinedAt: !20)
!35 = !DILocalVariable(name: "value", arg: 1, scope: !36, file: !1, line: 3, type: !13)
!36 = distinct !DISubprogram(name: "square", scope: !1, file: !1, line: 3, type: !16, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, retainedNodes: !18)
!37 = !DILocation(line: 3, column: 61, scope: !36, inlinedAt: !38)
!38 = distinct !DILocation(line: 9, column: 12, scope: !30, inlinedAt: !20)
!39 = !DILocation(line: 3, column: 77, scope: !36, inlinedAt: !38)
!40 = !DILocation(line: 3, column: 85, scope: !36, inlinedAt: !38)
!41 = !DILocation(line: 3, column: 83, scope: !36, inlinedAt: !38)
!42 = !DILocation(line: 9, column: 9, scope: !30, inlinedAt: !20)
!43 = !DILocation(line: 8, column: 51, scope: !30, inlinedAt: !20)
!44 = !DILocation(line: 8, column: 46, scope: !30, inlinedAt: !20)
!45 = !DILocation(line: 8, column: 44, scope: !30, inlinedAt: !20)
!46 = !DILocation(line: 8, column: 3, scope: !30, inlinedAt: !20)
!47 = distinct !{!47, !33, !48, !49}
!48 = !DILocation(line: 9, column: 24, scope: !26, inlinedAt: !20)
!49 = !{!"llvm.loop.mustprogress"}
!50 = !DILocation(line: 10, column: 10, scope: !15, inlinedAt: !20)
!51 = !DILocation(line: 3, column: 61, scope: !36, inlinedAt: !52)
!52 = distinct !DILocation(line: 13, column: 45, scope: !10)
!53 = !DILocation(line: 3, column: 77, scope: !36, inlinedAt: !52)
!54 = !DILocation(line: 3, column: 85, scope: !36, inlinedAt: !52)
!55 = !DILocation(line: 3, column: 83, scope: !36, inlinedAt: !52)
!56 = !DILocation(line: 13, column: 43, scope: !10)
!57 = !DILocation(line: 13, column: 55, scope: !10)
!58 = !DILocation(line: 13, column: 18, scope: !10)
