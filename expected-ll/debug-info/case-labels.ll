; ModuleID = 'c-tests/debug-info/case-labels.c'
source_filename = "c-tests/debug-info/case-labels.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @choose(i32 noundef %0) #0 !dbg !23 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
    #dbg_declare(ptr %3, !28, !DIExpression(), !29)
  %4 = load i32, ptr %3, align 4, !dbg !30
  switch i32 %4, label %9 [
    i32 0, label %5
    i32 1, label %5
    i32 2, label %6
    i32 3, label %7
    i32 4, label %8
    i32 5, label %8
    i32 6, label %10
  ], !dbg !31

5:                                                ; preds = %1, %1
  store i32 1, ptr %2, align 4, !dbg !32
  br label %21, !dbg !32

6:                                                ; preds = %1
  store i32 2, ptr %2, align 4, !dbg !34
  br label %21, !dbg !34

7:                                                ; preds = %1
  store i32 3, ptr %2, align 4, !dbg !35
  br label %21, !dbg !35

8:                                                ; preds = %1, %1
  store i32 4, ptr %2, align 4, !dbg !36
  br label %21, !dbg !36

9:                                                ; preds = %1
  br label %10, !dbg !36

10:                                               ; preds = %1, %9
  br label %11, !dbg !37

11:                                               ; preds = %10
  %12 = load i32, ptr %3, align 4, !dbg !38
  %13 = sext i32 %12 to i64, !dbg !39
  switch i64 %13, label %17 [
    i64 0, label %14
  ], !dbg !40

14:                                               ; preds = %11
  %15 = load i32, ptr %3, align 4, !dbg !41
  %16 = add nsw i32 %15, 1, !dbg !41
  store i32 %16, ptr %3, align 4, !dbg !41
  br label %17, !dbg !43

17:                                               ; preds = %14, %11
  %18 = load i32, ptr %3, align 4, !dbg !44
  %19 = add nsw i32 %18, 1, !dbg !44
  store i32 %19, ptr %3, align 4, !dbg !44
  %20 = load i32, ptr %3, align 4, !dbg !45
  store i32 %20, ptr %2, align 4, !dbg !46
  br label %21, !dbg !46

21:                                               ; preds = %17, %8, %7, %6, %5
  %22 = load i32, ptr %2, align 4, !dbg !47
  ret i32 %22, !dbg !47
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!15, !16, !17, !18, !19, !20, !21}
!llvm.ident = !{!22}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, enums: !2, retainedTypes: !13, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "c-tests/debug-info/case-labels.c", directory: ".", checksumkind: CSK_MD5, checksum: "71d590e39ee8637924d898e592842788")
!2 = !{!3, !7, !10}
!3 = !DICompositeType(tag: DW_TAG_enumeration_type, file: !1, line: 3, baseType: !4, size: 32, elements: !5)
!4 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!5 = !{!6}
!6 = !DIEnumerator(name: "FIRST", value: 0)
!7 = !DICompositeType(tag: DW_TAG_enumeration_type, file: !1, line: 4, baseType: !4, size: 32, elements: !8)
!8 = !{!9}
!9 = !DIEnumerator(name: "AFTER_DEFAULT", value: 6)
!10 = !DICompositeType(tag: DW_TAG_enumeration_type, file: !1, line: 4, baseType: !4, size: 32, elements: !11)
!11 = !{!12}
!12 = !DIEnumerator(name: "WIDENED", value: 0)
!13 = !{!14}
!14 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!15 = !{i32 7, !"Dwarf Version", i32 5}
!16 = !{i32 2, !"Debug Info Version", i32 3}
!17 = !{i32 1, !"wchar_size", i32 4}
!18 = !{i32 8, !"PIC Level", i32 2}
!19 = !{i32 7, !"PIE Level", i32 2}
!20 = !{i32 7, !"uwtable", i32 2}
!21 = !{i32 7, !"frame-pointer", i32 2}
!22 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!23 = distinct !DISubprogram(name: "choose", scope: !1, file: !1, line: 6, type: !24, scopeLine: 6, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !27)
!24 = !DISubroutineType(types: !25)
!25 = !{!26, !26}
!26 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!27 = !{}
!28 = !DILocalVariable(name: "value", arg: 1, scope: !23, file: !1, line: 6, type: !26)
!29 = !DILocation(line: 6, column: 16, scope: !23)
!30 = !DILocation(line: 7, column: 11, scope: !23)
!31 = !DILocation(line: 7, column: 3, scope: !23)
!32 = !DILocation(line: 8, column: 28, scope: !33)
!33 = distinct !DILexicalBlock(scope: !23, file: !1, line: 7, column: 18)
!34 = !DILocation(line: 9, column: 21, scope: !33)
!35 = !DILocation(line: 10, column: 20, scope: !33)
!36 = !DILocation(line: 11, column: 22, scope: !33)
!37 = !DILocation(line: 12, column: 32, scope: !33)
!38 = !DILocation(line: 14, column: 17, scope: !23)
!39 = !DILocation(line: 14, column: 11, scope: !23)
!40 = !DILocation(line: 14, column: 3, scope: !23)
!41 = !DILocation(line: 14, column: 45, scope: !42)
!42 = distinct !DILexicalBlock(scope: !23, file: !1, line: 14, column: 24)
!43 = !DILocation(line: 14, column: 49, scope: !42)
!44 = !DILocation(line: 15, column: 34, scope: !23)
!45 = !DILocation(line: 16, column: 10, scope: !23)
!46 = !DILocation(line: 16, column: 3, scope: !23)
!47 = !DILocation(line: 17, column: 1, scope: !23)
