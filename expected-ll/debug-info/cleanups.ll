; ModuleID = 'c-tests/debug-info/cleanups.c'
source_filename = "c-tests/debug-info/cleanups.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @guarded() #0 !dbg !10 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
    #dbg_declare(ptr %2, !15, !DIExpression(), !16)
  %6 = call i32 @work(), !dbg !17
  store i32 %6, ptr %2, align 4, !dbg !16
    #dbg_declare(ptr %3, !18, !DIExpression(), !20)
  store i32 0, ptr %3, align 4, !dbg !20
  br label %7, !dbg !21

7:                                                ; preds = %22, %0
  %8 = call i32 @work(), !dbg !22
  %9 = icmp ne i32 %8, 0, !dbg !24
  br i1 %9, label %11, label %10, !dbg !24

10:                                               ; preds = %7
  store i32 2, ptr %4, align 4
  br label %23, !dbg !24

11:                                               ; preds = %7
    #dbg_declare(ptr %5, !25, !DIExpression(), !27)
  store i32 1, ptr %5, align 4, !dbg !27
  %12 = call i32 @work(), !dbg !28
  %13 = icmp ne i32 %12, 0, !dbg !28
  br i1 %13, label %14, label %15, !dbg !30

14:                                               ; preds = %11
  store i32 1, ptr %1, align 4, !dbg !31
  store i32 1, ptr %4, align 4
  br label %20, !dbg !31

15:                                               ; preds = %11
  %16 = call i32 @work(), !dbg !32
  %17 = icmp ne i32 %16, 0, !dbg !32
  br i1 %17, label %18, label %19, !dbg !34

18:                                               ; preds = %15
  store i32 4, ptr %4, align 4
  br label %20, !dbg !35

19:                                               ; preds = %15
  store i32 0, ptr %4, align 4, !dbg !36
  br label %20, !dbg !36

20:                                               ; preds = %18, %19, %14
  call void @release(ptr noundef %5), !dbg !36
  %21 = load i32, ptr %4, align 4
  switch i32 %21, label %23 [
    i32 0, label %22
  ]

22:                                               ; preds = %20
  br label %7, !dbg !37, !llvm.loop !38

23:                                               ; preds = %20, %10
  call void @release(ptr noundef %3), !dbg !37
  %24 = load i32, ptr %4, align 4
  switch i32 %24, label %28 [
    i32 2, label %25
    i32 4, label %26
  ]

25:                                               ; preds = %23
  br label %26, !dbg !39

26:                                               ; preds = %25, %23
    #dbg_label(!41, !42)
  %27 = load i32, ptr %2, align 4, !dbg !43
  store i32 %27, ptr %1, align 4, !dbg !44
  store i32 1, ptr %4, align 4
  br label %28, !dbg !44

28:                                               ; preds = %26, %23
  call void @release(ptr noundef %2), !dbg !45
  %29 = load i32, ptr %1, align 4, !dbg !45
  ret i32 %29, !dbg !45
}

declare i32 @work() #1

declare void @release(ptr noundef) #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "c-tests/debug-info/cleanups.c", directory: ".", checksumkind: CSK_MD5, checksum: "4a8c88f089df702fc16b46c400408bdf")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!10 = distinct !DISubprogram(name: "guarded", scope: !1, file: !1, line: 6, type: !11, scopeLine: 6, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !14)
!11 = !DISubroutineType(types: !12)
!12 = !{!13}
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !{}
!15 = !DILocalVariable(name: "outer", scope: !10, file: !1, line: 7, type: !13)
!16 = !DILocation(line: 7, column: 7, scope: !10)
!17 = !DILocation(line: 7, column: 49, scope: !10)
!18 = !DILocalVariable(name: "index", scope: !19, file: !1, line: 8, type: !13)
!19 = distinct !DILexicalBlock(scope: !10, file: !1, line: 8, column: 3)
!20 = !DILocation(line: 8, column: 12, scope: !19)
!21 = !DILocation(line: 8, column: 8, scope: !19)
!22 = !DILocation(line: 8, column: 57, scope: !23)
!23 = distinct !DILexicalBlock(scope: !19, file: !1, line: 8, column: 3)
!24 = !DILocation(line: 8, column: 3, scope: !19)
!25 = !DILocalVariable(name: "inner", scope: !26, file: !1, line: 9, type: !13)
!26 = distinct !DILexicalBlock(scope: !23, file: !1, line: 8, column: 66)
!27 = !DILocation(line: 9, column: 9, scope: !26)
!28 = !DILocation(line: 10, column: 9, scope: !29)
!29 = distinct !DILexicalBlock(scope: !26, file: !1, line: 10, column: 9)
!30 = !DILocation(line: 10, column: 9, scope: !26)
!31 = !DILocation(line: 10, column: 17, scope: !29)
!32 = !DILocation(line: 11, column: 9, scope: !33)
!33 = distinct !DILexicalBlock(scope: !26, file: !1, line: 11, column: 9)
!34 = !DILocation(line: 11, column: 9, scope: !26)
!35 = !DILocation(line: 11, column: 17, scope: !33)
!36 = !DILocation(line: 12, column: 3, scope: !23)
!37 = !DILocation(line: 8, column: 3, scope: !23)
!38 = distinct !{!38, !24, !39, !40}
!39 = !DILocation(line: 12, column: 3, scope: !19)
!40 = !{!"llvm.loop.mustprogress"}
!41 = !DILabel(scope: !10, name: "out", file: !1, line: 13)
!42 = !DILocation(line: 13, column: 1, scope: !10)
!43 = !DILocation(line: 14, column: 10, scope: !10)
!44 = !DILocation(line: 14, column: 3, scope: !10)
!45 = !DILocation(line: 15, column: 1, scope: !10)
