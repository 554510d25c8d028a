; ModuleID = 'c-tests/debug-info/optimized.c'
source_filename = "c-tests/debug-info/optimized.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local i32 @statements(i32 noundef %0) #0 !dbg !9 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i64, align 8
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !27
    #dbg_declare(ptr %3, !15, !DIExpression(), !31)
  call void @llvm.lifetime.start.p0(i64 4, ptr %4) #3, !dbg !32
    #dbg_declare(ptr %4, !16, !DIExpression(), !33)
  store i32 0, ptr %4, align 4, !dbg !33, !tbaa !27
  call void @llvm.lifetime.start.p0(i64 4, ptr %5) #3, !dbg !34
    #dbg_declare(ptr %5, !17, !DIExpression(), !35)
  store i32 0, ptr %5, align 4, !dbg !35, !tbaa !27
  br label %9, !dbg !34

9:                                                ; preds = %25, %1
  %10 = load i32, ptr %5, align 4, !dbg !36, !tbaa !27
  %11 = load i32, ptr %3, align 4, !dbg !38, !tbaa !27
  %12 = icmp slt i32 %10, %11, !dbg !39
  br i1 %12, label %14, label %13, !dbg !40

13:                                               ; preds = %9
  call void @llvm.lifetime.end.p0(i64 4, ptr %5) #3, !dbg !41
  br label %28

14:                                               ; preds = %9
  %15 = load i32, ptr %5, align 4, !dbg !42, !tbaa !27
  %16 = and i32 %15, 1, !dbg !44
  %17 = icmp ne i32 %16, 0, !dbg !44
  br i1 %17, label %18, label %19, !dbg !45

18:                                               ; preds = %14
  br label %25, !dbg !46

19:                                               ; preds = %14
  %20 = load i32, ptr %5, align 4, !dbg !47, !tbaa !27
  %21 = call i32 @work(i32 noundef %20), !dbg !48
  %22 = load i32, ptr %4, align 4, !dbg !49, !tbaa !27
  %23 = add nsw i32 %22, %21, !dbg !49
  store i32 %23, ptr %4, align 4, !dbg !49, !tbaa !27
  br label %24

24:                                               ; preds = %19
  br label %25, !dbg !50

25:                                               ; preds = %24, %18
  %26 = load i32, ptr %5, align 4, !dbg !51, !tbaa !27
  %27 = add nsw i32 %26, 1, !dbg !51
  store i32 %27, ptr %5, align 4, !dbg !51, !tbaa !27
  br label %9, !dbg !41, !llvm.loop !52

28:                                               ; preds = %13
  br label %29, !dbg !55

29:                                               ; preds = %35, %28
  %30 = load i32, ptr %4, align 4, !dbg !56, !tbaa !27
  %31 = add nsw i32 %30, -1, !dbg !56
  store i32 %31, ptr %4, align 4, !dbg !56, !tbaa !27
  %32 = call i32 @work(i32 noundef %30), !dbg !60
  %33 = icmp ne i32 %32, 0, !dbg !60
  br i1 %33, label %34, label %35, !dbg !61

34:                                               ; preds = %29
  br label %36, !dbg !62

35:                                               ; preds = %29
  br label %29, !dbg !63, !llvm.loop !64

36:                                               ; preds = %34
  br label %37, !dbg !67

37:                                               ; preds = %41, %36
  %38 = load i32, ptr %3, align 4, !dbg !68, !tbaa !27
  %39 = add nsw i32 %38, -1, !dbg !68
  store i32 %39, ptr %3, align 4, !dbg !68, !tbaa !27
  %40 = icmp ne i32 %38, 0, !dbg !67
  br i1 %40, label %41, label %51, !dbg !67

41:                                               ; preds = %37
  call void @llvm.lifetime.start.p0(i64 8, ptr %6) #3, !dbg !69
    #dbg_declare(ptr %6, !19, !DIExpression(), !70)
  %42 = load i32, ptr %3, align 4, !dbg !71, !tbaa !27
  %43 = load i32, ptr %3, align 4, !dbg !72, !tbaa !27
  %44 = mul nsw i32 %42, %43, !dbg !73
  %45 = sext i32 %44 to i64, !dbg !71
  store i64 %45, ptr %6, align 8, !dbg !70, !tbaa !74
  %46 = load i64, ptr %6, align 8, !dbg !76, !tbaa !74
  %47 = load i32, ptr %4, align 4, !dbg !77, !tbaa !27
  %48 = sext i32 %47 to i64, !dbg !77
  %49 = add nsw i64 %48, %46, !dbg !77
  %50 = trunc i64 %49 to i32, !dbg !77
  store i32 %50, ptr %4, align 4, !dbg !77, !tbaa !27
  call void @llvm.lifetime.end.p0(i64 8, ptr %6) #3, !dbg !78
  br label %37, !dbg !67, !llvm.loop !79

51:                                               ; preds = %37
  br label %52, !dbg !80

52:                                               ; preds = %62, %51
  %53 = call i32 @work(i32 noundef 1), !dbg !81
  %54 = icmp ne i32 %53, 0, !dbg !80
  br i1 %54, label %55, label %63, !dbg !80

55:                                               ; preds = %52
  br label %56, !dbg !82

56:                                               ; preds = %59, %55
  %57 = load i32, ptr %4, align 4, !dbg !83, !tbaa !27
  %58 = add nsw i32 %57, 1, !dbg !83
  store i32 %58, ptr %4, align 4, !dbg !83, !tbaa !27
  br label %59, !dbg !84

59:                                               ; preds = %56
  %60 = load i32, ptr %4, align 4, !dbg !85, !tbaa !27
  %61 = icmp slt i32 %60, 3, !dbg !86
  br i1 %61, label %56, label %62, !dbg !84, !llvm.loop !87

62:                                               ; preds = %59
  br label %52, !dbg !80, !llvm.loop !89

63:                                               ; preds = %52
  br label %64, !dbg !90

64:                                               ; preds = %63
  %65 = call i32 @work(i32 noundef 2), !dbg !91
  %66 = icmp ne i32 %65, 0, !dbg !90
  br i1 %66, label %67, label %68, !dbg !90

67:                                               ; preds = %64
  br label %87, !dbg !92

68:                                               ; preds = %64
  br label %69, !dbg !93

69:                                               ; preds = %72, %68
  %70 = call i32 @work(i32 noundef 4), !dbg !94
  %71 = icmp ne i32 %70, 0, !dbg !93
  br i1 %71, label %72, label %75, !dbg !93

72:                                               ; preds = %69
  %73 = load i32, ptr %4, align 4, !dbg !95, !tbaa !27
  %74 = sub nsw i32 0, %73, !dbg !96
  store i32 %74, ptr %4, align 4, !dbg !97, !tbaa !27
  br label %69, !dbg !93, !llvm.loop !98

75:                                               ; preds = %69
  br label %76, !dbg !100

76:                                               ; preds = %79, %75
  %77 = call i32 @work(i32 noundef 5), !dbg !101
  %78 = icmp ne i32 %77, 0, !dbg !100
  br i1 %78, label %79, label %80, !dbg !100

79:                                               ; preds = %76
  br label %76, !dbg !100, !llvm.loop !102

80:                                               ; preds = %76
  %81 = load i32, ptr %4, align 4, !dbg !104, !tbaa !27
  switch i32 %81, label %84 [
    i32 1, label %82
    i32 2, label %83
    i32 3, label %83
    i32 4, label %83
  ], !dbg !105

82:                                               ; preds = %80
  store i32 2, ptr %4, align 4, !dbg !106, !tbaa !27
  br label %83, !dbg !107

83:                                               ; preds = %80, %80, %80, %82
  br label %86, !dbg !108

84:                                               ; preds = %80
  call void @llvm.lifetime.start.p0(i64 4, ptr %7) #3, !dbg !109
    #dbg_declare(ptr %7, !23, !DIExpression(), !110)
  %85 = load i32, ptr %4, align 4, !dbg !111, !tbaa !27
  store i32 %85, ptr %2, align 4, !dbg !112
  store i32 1, ptr %8, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr %7) #3, !dbg !113
  br label %89

86:                                               ; preds = %83
  br label %87, !dbg !114

87:                                               ; preds = %86, %67
    #dbg_label(!26, !115)
  %88 = load i32, ptr %4, align 4, !dbg !116, !tbaa !27
  store i32 %88, ptr %2, align 4, !dbg !117
  store i32 1, ptr %8, align 4
  br label %89, !dbg !117

89:                                               ; preds = %87, %84
  call void @llvm.lifetime.end.p0(i64 4, ptr %4) #3, !dbg !118
  %90 = load i32, ptr %2, align 4, !dbg !118
  ret i32 %90, !dbg !118
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare !dbg !119 i32 @work(i32 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: nounwind uwtable
define dso_local void @ends_in_label(i32 noundef %0) #0 !dbg !120 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !27
    #dbg_declare(ptr %2, !124, !DIExpression(), !126)
  %3 = load i32, ptr %2, align 4, !dbg !127, !tbaa !27
  %4 = icmp ne i32 %3, 0, !dbg !127
  br i1 %4, label %5, label %6, !dbg !129

5:                                                ; preds = %1
  br label %8, !dbg !130

6:                                                ; preds = %1
  %7 = call i32 @work(i32 noundef 0), !dbg !131
  br label %8, !dbg !131

8:                                                ; preds = %5, %6
    #dbg_label(!125, !132)
  ret void, !dbg !133
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.ident = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "c-tests/debug-info/optimized.c", directory: ".", checksumkind: CSK_MD5, checksum: "f99242c8e9cc388192eeafbd9619133e")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!9 = distinct !DISubprogram(name: "statements", scope: !10, file: !10, line: 4, type: !11, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !14)
!10 = !DIFile(filename: "c-tests/debug-info/statements.h", directory: ".", checksumkind: CSK_MD5, checksum: "7cdfedfd37f90f24c94d1970bedba154")
!11 = !DISubroutineType(types: !12)
!12 = !{!13, !13}
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !{!15, !16, !17, !19, !23, !26}
!15 = !DILocalVariable(name: "count", arg: 1, scope: !9, file: !10, line: 4, type: !13)
!16 = !DILocalVariable(name: "total", scope: !9, file: !10, line: 5, type: !13)
!17 = !DILocalVariable(name: "index", scope: !18, file: !10, line: 6, type: !13)
!18 = distinct !DILexicalBlock(scope: !9, file: !10, line: 6, column: 3)
!19 = !DILocalVariable(name: "square", scope: !20, file: !10, line: 15, type: !21)
!20 = distinct !DILexicalBlock(scope: !9, file: !10, line: 13, column: 19)
!21 = !DIDerivedType(tag: DW_TAG_typedef, name: "Wide", scope: !9, file: !10, line: 14, baseType: !22)
!22 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!23 = !DILocalVariable(name: "unused", scope: !24, file: !10, line: 28, type: !13)
!24 = distinct !DILexicalBlock(scope: !25, file: !10, line: 27, column: 12)
!25 = distinct !DILexicalBlock(scope: !9, file: !10, line: 22, column: 18)
!26 = !DILabel(scope: !9, name: "done", file: !10, line: 32)
!27 = !{!28, !28, i64 0}
!28 = !{!"int", !29, i64 0}
!29 = !{!"omnipotent char", !30, i64 0}
!30 = !{!"Simple C/C++ TBAA"}
!31 = !DILocation(line: 4, column: 20, scope: !9)
!32 = !DILocation(line: 5, column: 3, scope: !9)
!33 = !DILocation(line: 5, column: 7, scope: !9)
!34 = !DILocation(line: 6, column: 8, scope: !18)
!35 = !DILocation(line: 6, column: 12, scope: !18)
!36 = !DILocation(line: 6, column: 23, scope: !37)
!37 = distinct !DILexicalBlock(scope: !18, file: !10, line: 6, column: 3)
!38 = !DILocation(line: 6, column: 31, scope: !37)
!39 = !DILocation(line: 6, column: 29, scope: !37)
!40 = !DILocation(line: 6, column: 3, scope: !18)
!41 = !DILocation(line: 6, column: 3, scope: !37)
!42 = !DILocation(line: 7, column: 9, scope: !43)
!43 = distinct !DILexicalBlock(scope: !37, file: !10, line: 7, column: 9)
!44 = !DILocation(line: 7, column: 15, scope: !43)
!45 = !DILocation(line: 7, column: 9, scope: !37)
!46 = !DILocation(line: 8, column: 7, scope: !43)
!47 = !DILocation(line: 10, column: 21, scope: !43)
!48 = !DILocation(line: 10, column: 16, scope: !43)
!49 = !DILocation(line: 10, column: 13, scope: !43)
!50 = !DILocation(line: 7, column: 17, scope: !43)
!51 = !DILocation(line: 6, column: 43, scope: !37)
!52 = distinct !{!52, !40, !53, !54}
!53 = !DILocation(line: 10, column: 26, scope: !18)
!54 = !{!"llvm.loop.mustprogress"}
!55 = !DILocation(line: 11, column: 3, scope: !9)
!56 = !DILocation(line: 12, column: 19, scope: !57)
!57 = distinct !DILexicalBlock(scope: !58, file: !10, line: 12, column: 9)
!58 = distinct !DILexicalBlock(scope: !59, file: !10, line: 11, column: 3)
!59 = distinct !DILexicalBlock(scope: !9, file: !10, line: 11, column: 3)
!60 = !DILocation(line: 12, column: 9, scope: !57)
!61 = !DILocation(line: 12, column: 9, scope: !58)
!62 = !DILocation(line: 12, column: 24, scope: !57)
!63 = !DILocation(line: 11, column: 3, scope: !58)
!64 = distinct !{!64, !65, !66}
!65 = !DILocation(line: 11, column: 3, scope: !59)
!66 = !DILocation(line: 12, column: 24, scope: !59)
!67 = !DILocation(line: 13, column: 3, scope: !9)
!68 = !DILocation(line: 13, column: 15, scope: !9)
!69 = !DILocation(line: 15, column: 5, scope: !20)
!70 = !DILocation(line: 15, column: 10, scope: !20)
!71 = !DILocation(line: 15, column: 19, scope: !20)
!72 = !DILocation(line: 15, column: 27, scope: !20)
!73 = !DILocation(line: 15, column: 25, scope: !20)
!74 = !{!75, !75, i64 0}
!75 = !{!"long", !29, i64 0}
!76 = !DILocation(line: 16, column: 14, scope: !20)
!77 = !DILocation(line: 16, column: 11, scope: !20)
!78 = !DILocation(line: 17, column: 3, scope: !9)
!79 = distinct !{!79, !67, !78, !54}
!80 = !DILocation(line: 18, column: 3, scope: !9)
!81 = !DILocation(line: 18, column: 10, scope: !9)
!82 = !DILocation(line: 18, column: 19, scope: !9)
!83 = !DILocation(line: 18, column: 27, scope: !9)
!84 = !DILocation(line: 18, column: 22, scope: !9)
!85 = !DILocation(line: 18, column: 38, scope: !9)
!86 = !DILocation(line: 18, column: 44, scope: !9)
!87 = distinct !{!87, !82, !88, !54}
!88 = !DILocation(line: 18, column: 47, scope: !9)
!89 = distinct !{!89, !80, !88, !54}
!90 = !DILocation(line: 19, column: 3, scope: !9)
!91 = !DILocation(line: 19, column: 10, scope: !9)
!92 = !DILocation(line: 19, column: 19, scope: !9)
!93 = !DILocation(line: 20, column: 3, scope: !9)
!94 = !DILocation(line: 20, column: 10, scope: !9)
!95 = !DILocation(line: 20, column: 29, scope: !9)
!96 = !DILocation(line: 20, column: 27, scope: !9)
!97 = !DILocation(line: 20, column: 25, scope: !9)
!98 = distinct !{!98, !93, !99, !54}
!99 = !DILocation(line: 20, column: 34, scope: !9)
!100 = !DILocation(line: 21, column: 3, scope: !9)
!101 = !DILocation(line: 21, column: 10, scope: !9)
!102 = distinct !{!102, !100, !103, !54}
!103 = !DILocation(line: 21, column: 19, scope: !9)
!104 = !DILocation(line: 22, column: 11, scope: !9)
!105 = !DILocation(line: 22, column: 3, scope: !9)
!106 = !DILocation(line: 24, column: 11, scope: !25)
!107 = !DILocation(line: 24, column: 5, scope: !25)
!108 = !DILocation(line: 26, column: 5, scope: !25)
!109 = !DILocation(line: 28, column: 5, scope: !24)
!110 = !DILocation(line: 28, column: 9, scope: !24)
!111 = !DILocation(line: 29, column: 12, scope: !24)
!112 = !DILocation(line: 29, column: 5, scope: !24)
!113 = !DILocation(line: 30, column: 3, scope: !25)
!114 = !DILocation(line: 31, column: 3, scope: !25)
!115 = !DILocation(line: 32, column: 1, scope: !9)
!116 = !DILocation(line: 33, column: 10, scope: !9)
!117 = !DILocation(line: 33, column: 3, scope: !9)
!118 = !DILocation(line: 34, column: 1, scope: !9)
!119 = !DISubprogram(name: "work", scope: !10, file: !10, line: 2, type: !11, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!120 = distinct !DISubprogram(name: "ends_in_label", scope: !10, file: !10, line: 36, type: !121, scopeLine: 36, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !123)
!121 = !DISubroutineType(types: !122)
!122 = !{null, !13}
!123 = !{!124, !125}
!124 = !DILocalVariable(name: "early", arg: 1, scope: !120, file: !10, line: 36, type: !13)
!125 = !DILabel(scope: !120, name: "last", file: !10, line: 39)
!126 = !DILocation(line: 36, column: 24, scope: !120)
!127 = !DILocation(line: 37, column: 7, scope: !128)
!128 = distinct !DILexicalBlock(scope: !120, file: !10, line: 37, column: 7)
!129 = !DILocation(line: 37, column: 7, scope: !120)
!130 = !DILocation(line: 37, column: 14, scope: !128)
!131 = !DILocation(line: 38, column: 3, scope: !120)
!132 = !DILocation(line: 39, column: 1, scope: !120)
!133 = !DILocation(line: 40, column: 1, scope: !120)
