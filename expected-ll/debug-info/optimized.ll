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
  br label %92, !dbg !92

68:                                               ; preds = %64
  br label %69, !dbg !93

69:                                               ; preds = %72, %68
  %70 = call i32 @work(i32 noundef 3), !dbg !94
  %71 = icmp ne i32 %70, 0, !dbg !93
  br i1 %71, label %72, label %73, !dbg !93

72:                                               ; preds = %69
  call void asm sideeffect "nop", "~{dirflag},~{fpsr},~{flags}"() #3, !dbg !95, !srcloc !96
  br label %69, !dbg !93, !llvm.loop !97

73:                                               ; preds = %69
  br label %74, !dbg !99

74:                                               ; preds = %77, %73
  %75 = call i32 @work(i32 noundef 4), !dbg !100
  %76 = icmp ne i32 %75, 0, !dbg !99
  br i1 %76, label %77, label %80, !dbg !99

77:                                               ; preds = %74
  %78 = load i32, ptr %4, align 4, !dbg !101, !tbaa !27
  %79 = sub nsw i32 0, %78, !dbg !102
  store i32 %79, ptr %4, align 4, !dbg !103, !tbaa !27
  br label %74, !dbg !99, !llvm.loop !104

80:                                               ; preds = %74
  br label %81, !dbg !106

81:                                               ; preds = %84, %80
  %82 = call i32 @work(i32 noundef 5), !dbg !107
  %83 = icmp ne i32 %82, 0, !dbg !106
  br i1 %83, label %84, label %85, !dbg !106

84:                                               ; preds = %81
  br label %81, !dbg !106, !llvm.loop !108

85:                                               ; preds = %81
  %86 = load i32, ptr %4, align 4, !dbg !110, !tbaa !27
  switch i32 %86, label %89 [
    i32 1, label %87
    i32 2, label %88
    i32 3, label %88
    i32 4, label %88
  ], !dbg !111

87:                                               ; preds = %85
  store i32 2, ptr %4, align 4, !dbg !112, !tbaa !27
  br label %88, !dbg !113

88:                                               ; preds = %85, %85, %85, %87
  br label %91, !dbg !114

89:                                               ; preds = %85
  call void @llvm.lifetime.start.p0(i64 4, ptr %7) #3, !dbg !115
    #dbg_declare(ptr %7, !23, !DIExpression(), !116)
  %90 = load i32, ptr %4, align 4, !dbg !117, !tbaa !27
  store i32 %90, ptr %2, align 4, !dbg !118
  store i32 1, ptr %8, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr %7) #3, !dbg !119
  br label %94

91:                                               ; preds = %88
  br label %92, !dbg !120

92:                                               ; preds = %91, %67
    #dbg_label(!26, !121)
  %93 = load i32, ptr %4, align 4, !dbg !122, !tbaa !27
  store i32 %93, ptr %2, align 4, !dbg !123
  store i32 1, ptr %8, align 4
  br label %94, !dbg !123

94:                                               ; preds = %92, %89
  call void @llvm.lifetime.end.p0(i64 4, ptr %4) #3, !dbg !124
  %95 = load i32, ptr %2, align 4, !dbg !124
  ret i32 %95, !dbg !124
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare !dbg !125 i32 @work(i32 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: nounwind uwtable
define dso_local void @ends_in_label(i32 noundef %0) #0 !dbg !126 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !27
    #dbg_declare(ptr %2, !130, !DIExpression(), !132)
  %3 = load i32, ptr %2, align 4, !dbg !133, !tbaa !27
  %4 = icmp ne i32 %3, 0, !dbg !133
  br i1 %4, label %5, label %6, !dbg !135

5:                                                ; preds = %1
  br label %8, !dbg !136

6:                                                ; preds = %1
  %7 = call i32 @work(i32 noundef 0), !dbg !137
  br label %8, !dbg !137

8:                                                ; preds = %5, %6
    #dbg_label(!131, !138)
  ret void, !dbg !139
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.ident = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "c-tests/debug-info/optimized.c", directory: ".", checksumkind: CSK_MD5, checksum: "9b19afa856f252febd7fd252872a34c3")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!9 = distinct !DISubprogram(name: "statements", scope: !10, file: !10, line: 5, type: !11, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !14)
!10 = !DIFile(filename: "c-tests/debug-info/statements.c", directory: ".", checksumkind: CSK_MD5, checksum: "41cc82316b450fe2977276adaea73f59")
!11 = !DISubroutineType(types: !12)
!12 = !{!13, !13}
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !{!15, !16, !17, !19, !23, !26}
!15 = !DILocalVariable(name: "count", arg: 1, scope: !9, file: !10, line: 5, type: !13)
!16 = !DILocalVariable(name: "total", scope: !9, file: !10, line: 6, type: !13)
!17 = !DILocalVariable(name: "index", scope: !18, file: !10, line: 7, type: !13)
!18 = distinct !DILexicalBlock(scope: !9, file: !10, line: 7, column: 3)
!19 = !DILocalVariable(name: "square", scope: !20, file: !10, line: 16, type: !21)
!20 = distinct !DILexicalBlock(scope: !9, file: !10, line: 14, column: 19)
!21 = !DIDerivedType(tag: DW_TAG_typedef, name: "Wide", scope: !9, file: !10, line: 15, baseType: !22)
!22 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!23 = !DILocalVariable(name: "unused", scope: !24, file: !10, line: 30, type: !13)
!24 = distinct !DILexicalBlock(scope: !25, file: !10, line: 29, column: 12)
!25 = distinct !DILexicalBlock(scope: !9, file: !10, line: 24, column: 18)
!26 = !DILabel(scope: !9, name: "done", file: !10, line: 34)
!27 = !{!28, !28, i64 0}
!28 = !{!"int", !29, i64 0}
!29 = !{!"omnipotent char", !30, i64 0}
!30 = !{!"Simple C/C++ TBAA"}
!31 = !DILocation(line: 5, column: 20, scope: !9)
!32 = !DILocation(line: 6, column: 3, scope: !9)
!33 = !DILocation(line: 6, column: 7, scope: !9)
!34 = !DILocation(line: 7, column: 8, scope: !18)
!35 = !DILocation(line: 7, column: 12, scope: !18)
!36 = !DILocation(line: 7, column: 23, scope: !37)
!37 = distinct !DILexicalBlock(scope: !18, file: !10, line: 7, column: 3)
!38 = !DILocation(line: 7, column: 31, scope: !37)
!39 = !DILocation(line: 7, column: 29, scope: !37)
!40 = !DILocation(line: 7, column: 3, scope: !18)
!41 = !DILocation(line: 7, column: 3, scope: !37)
!42 = !DILocation(line: 8, column: 9, scope: !43)
!43 = distinct !DILexicalBlock(scope: !37, file: !10, line: 8, column: 9)
!44 = !DILocation(line: 8, column: 15, scope: !43)
!45 = !DILocation(line: 8, column: 9, scope: !37)
!46 = !DILocation(line: 9, column: 7, scope: !43)
!47 = !DILocation(line: 11, column: 21, scope: !43)
!48 = !DILocation(line: 11, column: 16, scope: !43)
!49 = !DILocation(line: 11, column: 13, scope: !43)
!50 = !DILocation(line: 8, column: 17, scope: !43)
!51 = !DILocation(line: 7, column: 43, scope: !37)
!52 = distinct !{!52, !40, !53, !54}
!53 = !DILocation(line: 11, column: 26, scope: !18)
!54 = !{!"llvm.loop.mustprogress"}
!55 = !DILocation(line: 12, column: 3, scope: !9)
!56 = !DILocation(line: 13, column: 19, scope: !57)
!57 = distinct !DILexicalBlock(scope: !58, file: !10, line: 13, column: 9)
!58 = distinct !DILexicalBlock(scope: !59, file: !10, line: 12, column: 3)
!59 = distinct !DILexicalBlock(scope: !9, file: !10, line: 12, column: 3)
!60 = !DILocation(line: 13, column: 9, scope: !57)
!61 = !DILocation(line: 13, column: 9, scope: !58)
!62 = !DILocation(line: 13, column: 24, scope: !57)
!63 = !DILocation(line: 12, column: 3, scope: !58)
!64 = distinct !{!64, !65, !66}
!65 = !DILocation(line: 12, column: 3, scope: !59)
!66 = !DILocation(line: 13, column: 24, scope: !59)
!67 = !DILocation(line: 14, column: 3, scope: !9)
!68 = !DILocation(line: 14, column: 15, scope: !9)
!69 = !DILocation(line: 16, column: 5, scope: !20)
!70 = !DILocation(line: 16, column: 10, scope: !20)
!71 = !DILocation(line: 16, column: 19, scope: !20)
!72 = !DILocation(line: 16, column: 27, scope: !20)
!73 = !DILocation(line: 16, column: 25, scope: !20)
!74 = !{!75, !75, i64 0}
!75 = !{!"long", !29, i64 0}
!76 = !DILocation(line: 17, column: 14, scope: !20)
!77 = !DILocation(line: 17, column: 11, scope: !20)
!78 = !DILocation(line: 18, column: 3, scope: !9)
!79 = distinct !{!79, !67, !78, !54}
!80 = !DILocation(line: 19, column: 3, scope: !9)
!81 = !DILocation(line: 19, column: 10, scope: !9)
!82 = !DILocation(line: 19, column: 19, scope: !9)
!83 = !DILocation(line: 19, column: 27, scope: !9)
!84 = !DILocation(line: 19, column: 22, scope: !9)
!85 = !DILocation(line: 19, column: 38, scope: !9)
!86 = !DILocation(line: 19, column: 44, scope: !9)
!87 = distinct !{!87, !82, !88, !54}
!88 = !DILocation(line: 19, column: 47, scope: !9)
!89 = distinct !{!89, !80, !88, !54}
!90 = !DILocation(line: 20, column: 3, scope: !9)
!91 = !DILocation(line: 20, column: 10, scope: !9)
!92 = !DILocation(line: 20, column: 19, scope: !9)
!93 = !DILocation(line: 21, column: 3, scope: !9)
!94 = !DILocation(line: 21, column: 10, scope: !9)
!95 = !DILocation(line: 21, column: 19, scope: !9)
!96 = !{i64 18036}
!97 = distinct !{!97, !93, !98, !54}
!98 = !DILocation(line: 21, column: 33, scope: !9)
!99 = !DILocation(line: 22, column: 3, scope: !9)
!100 = !DILocation(line: 22, column: 10, scope: !9)
!101 = !DILocation(line: 22, column: 29, scope: !9)
!102 = !DILocation(line: 22, column: 27, scope: !9)
!103 = !DILocation(line: 22, column: 25, scope: !9)
!104 = distinct !{!104, !99, !105, !54}
!105 = !DILocation(line: 22, column: 34, scope: !9)
!106 = !DILocation(line: 23, column: 3, scope: !9)
!107 = !DILocation(line: 23, column: 10, scope: !9)
!108 = distinct !{!108, !106, !109, !54}
!109 = !DILocation(line: 23, column: 19, scope: !9)
!110 = !DILocation(line: 24, column: 11, scope: !9)
!111 = !DILocation(line: 24, column: 3, scope: !9)
!112 = !DILocation(line: 26, column: 11, scope: !25)
!113 = !DILocation(line: 26, column: 5, scope: !25)
!114 = !DILocation(line: 28, column: 5, scope: !25)
!115 = !DILocation(line: 30, column: 5, scope: !24)
!116 = !DILocation(line: 30, column: 9, scope: !24)
!117 = !DILocation(line: 31, column: 12, scope: !24)
!118 = !DILocation(line: 31, column: 5, scope: !24)
!119 = !DILocation(line: 32, column: 3, scope: !25)
!120 = !DILocation(line: 33, column: 3, scope: !25)
!121 = !DILocation(line: 34, column: 1, scope: !9)
!122 = !DILocation(line: 35, column: 10, scope: !9)
!123 = !DILocation(line: 35, column: 3, scope: !9)
!124 = !DILocation(line: 36, column: 1, scope: !9)
!125 = !DISubprogram(name: "work", scope: !10, file: !10, line: 3, type: !11, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!126 = distinct !DISubprogram(name: "ends_in_label", scope: !10, file: !10, line: 38, type: !127, scopeLine: 38, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !129)
!127 = !DISubroutineType(types: !128)
!128 = !{null, !13}
!129 = !{!130, !131}
!130 = !DILocalVariable(name: "early", arg: 1, scope: !126, file: !10, line: 38, type: !13)
!131 = !DILabel(scope: !126, name: "last", file: !10, line: 41)
!132 = !DILocation(line: 38, column: 24, scope: !126)
!133 = !DILocation(line: 39, column: 7, scope: !134)
!134 = distinct !DILexicalBlock(scope: !126, file: !10, line: 39, column: 7)
!135 = !DILocation(line: 39, column: 7, scope: !126)
!136 = !DILocation(line: 39, column: 14, scope: !134)
!137 = !DILocation(line: 40, column: 3, scope: !126)
!138 = !DILocation(line: 41, column: 1, scope: !126)
!139 = !DILocation(line: 42, column: 1, scope: !126)
