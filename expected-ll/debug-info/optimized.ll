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
  store i32 %0, ptr %3, align 4, !tbaa !26
    #dbg_declare(ptr %3, !14, !DIExpression(), !30)
  call void @llvm.lifetime.start.p0(i64 4, ptr %4) #3, !dbg !31
    #dbg_declare(ptr %4, !15, !DIExpression(), !32)
  store i32 0, ptr %4, align 4, !dbg !32, !tbaa !26
  call void @llvm.lifetime.start.p0(i64 4, ptr %5) #3, !dbg !33
    #dbg_declare(ptr %5, !16, !DIExpression(), !34)
  store i32 0, ptr %5, align 4, !dbg !34, !tbaa !26
  br label %9, !dbg !33

9:                                                ; preds = %25, %1
  %10 = load i32, ptr %5, align 4, !dbg !35, !tbaa !26
  %11 = load i32, ptr %3, align 4, !dbg !37, !tbaa !26
  %12 = icmp slt i32 %10, %11, !dbg !38
  br i1 %12, label %14, label %13, !dbg !39

13:                                               ; preds = %9
  call void @llvm.lifetime.end.p0(i64 4, ptr %5) #3, !dbg !40
  br label %28

14:                                               ; preds = %9
  %15 = load i32, ptr %5, align 4, !dbg !41, !tbaa !26
  %16 = and i32 %15, 1, !dbg !43
  %17 = icmp ne i32 %16, 0, !dbg !43
  br i1 %17, label %18, label %19, !dbg !44

18:                                               ; preds = %14
  br label %25, !dbg !45

19:                                               ; preds = %14
  %20 = load i32, ptr %5, align 4, !dbg !46, !tbaa !26
  %21 = call i32 @work(i32 noundef %20), !dbg !47
  %22 = load i32, ptr %4, align 4, !dbg !48, !tbaa !26
  %23 = add nsw i32 %22, %21, !dbg !48
  store i32 %23, ptr %4, align 4, !dbg !48, !tbaa !26
  br label %24

24:                                               ; preds = %19
  br label %25, !dbg !49

25:                                               ; preds = %24, %18
  %26 = load i32, ptr %5, align 4, !dbg !50, !tbaa !26
  %27 = add nsw i32 %26, 1, !dbg !50
  store i32 %27, ptr %5, align 4, !dbg !50, !tbaa !26
  br label %9, !dbg !40, !llvm.loop !51

28:                                               ; preds = %13
  br label %29, !dbg !54

29:                                               ; preds = %35, %28
  %30 = load i32, ptr %4, align 4, !dbg !55, !tbaa !26
  %31 = add nsw i32 %30, -1, !dbg !55
  store i32 %31, ptr %4, align 4, !dbg !55, !tbaa !26
  %32 = call i32 @work(i32 noundef %30), !dbg !59
  %33 = icmp ne i32 %32, 0, !dbg !59
  br i1 %33, label %34, label %35, !dbg !60

34:                                               ; preds = %29
  br label %36, !dbg !61

35:                                               ; preds = %29
  br label %29, !dbg !62, !llvm.loop !63

36:                                               ; preds = %34
  br label %37, !dbg !66

37:                                               ; preds = %41, %36
  %38 = load i32, ptr %3, align 4, !dbg !67, !tbaa !26
  %39 = add nsw i32 %38, -1, !dbg !67
  store i32 %39, ptr %3, align 4, !dbg !67, !tbaa !26
  %40 = icmp ne i32 %38, 0, !dbg !66
  br i1 %40, label %41, label %51, !dbg !66

41:                                               ; preds = %37
  call void @llvm.lifetime.start.p0(i64 8, ptr %6) #3, !dbg !68
    #dbg_declare(ptr %6, !18, !DIExpression(), !69)
  %42 = load i32, ptr %3, align 4, !dbg !70, !tbaa !26
  %43 = load i32, ptr %3, align 4, !dbg !71, !tbaa !26
  %44 = mul nsw i32 %42, %43, !dbg !72
  %45 = sext i32 %44 to i64, !dbg !70
  store i64 %45, ptr %6, align 8, !dbg !69, !tbaa !73
  %46 = load i64, ptr %6, align 8, !dbg !75, !tbaa !73
  %47 = load i32, ptr %4, align 4, !dbg !76, !tbaa !26
  %48 = sext i32 %47 to i64, !dbg !76
  %49 = add nsw i64 %48, %46, !dbg !76
  %50 = trunc i64 %49 to i32, !dbg !76
  store i32 %50, ptr %4, align 4, !dbg !76, !tbaa !26
  call void @llvm.lifetime.end.p0(i64 8, ptr %6) #3, !dbg !77
  br label %37, !dbg !66, !llvm.loop !78

51:                                               ; preds = %37
  br label %52, !dbg !79

52:                                               ; preds = %62, %51
  %53 = call i32 @work(i32 noundef 1), !dbg !80
  %54 = icmp ne i32 %53, 0, !dbg !79
  br i1 %54, label %55, label %63, !dbg !79

55:                                               ; preds = %52
  br label %56, !dbg !81

56:                                               ; preds = %59, %55
  %57 = load i32, ptr %4, align 4, !dbg !82, !tbaa !26
  %58 = add nsw i32 %57, 1, !dbg !82
  store i32 %58, ptr %4, align 4, !dbg !82, !tbaa !26
  br label %59, !dbg !83

59:                                               ; preds = %56
  %60 = load i32, ptr %4, align 4, !dbg !84, !tbaa !26
  %61 = icmp slt i32 %60, 3, !dbg !85
  br i1 %61, label %56, label %62, !dbg !83, !llvm.loop !86

62:                                               ; preds = %59
  br label %52, !dbg !79, !llvm.loop !88

63:                                               ; preds = %52
  br label %64, !dbg !89

64:                                               ; preds = %63
  %65 = call i32 @work(i32 noundef 2), !dbg !90
  %66 = icmp ne i32 %65, 0, !dbg !89
  br i1 %66, label %67, label %68, !dbg !89

67:                                               ; preds = %64
  br label %92, !dbg !91

68:                                               ; preds = %64
  br label %69, !dbg !92

69:                                               ; preds = %72, %68
  %70 = call i32 @work(i32 noundef 3), !dbg !93
  %71 = icmp ne i32 %70, 0, !dbg !92
  br i1 %71, label %72, label %73, !dbg !92

72:                                               ; preds = %69
  call void asm sideeffect "nop", "~{dirflag},~{fpsr},~{flags}"() #3, !dbg !94, !srcloc !95
  br label %69, !dbg !92, !llvm.loop !96

73:                                               ; preds = %69
  br label %74, !dbg !98

74:                                               ; preds = %77, %73
  %75 = call i32 @work(i32 noundef 4), !dbg !99
  %76 = icmp ne i32 %75, 0, !dbg !98
  br i1 %76, label %77, label %80, !dbg !98

77:                                               ; preds = %74
  %78 = load i32, ptr %4, align 4, !dbg !100, !tbaa !26
  %79 = sub nsw i32 0, %78, !dbg !101
  store i32 %79, ptr %4, align 4, !dbg !102, !tbaa !26
  br label %74, !dbg !98, !llvm.loop !103

80:                                               ; preds = %74
  br label %81, !dbg !105

81:                                               ; preds = %84, %80
  %82 = call i32 @work(i32 noundef 5), !dbg !106
  %83 = icmp ne i32 %82, 0, !dbg !105
  br i1 %83, label %84, label %85, !dbg !105

84:                                               ; preds = %81
  br label %81, !dbg !105, !llvm.loop !107

85:                                               ; preds = %81
  %86 = load i32, ptr %4, align 4, !dbg !109, !tbaa !26
  switch i32 %86, label %89 [
    i32 1, label %87
    i32 2, label %88
    i32 3, label %88
    i32 4, label %88
  ], !dbg !110

87:                                               ; preds = %85
  store i32 2, ptr %4, align 4, !dbg !111, !tbaa !26
  br label %88, !dbg !112

88:                                               ; preds = %85, %85, %85, %87
  br label %91, !dbg !113

89:                                               ; preds = %85
  call void @llvm.lifetime.start.p0(i64 4, ptr %7) #3, !dbg !114
    #dbg_declare(ptr %7, !22, !DIExpression(), !115)
  %90 = load i32, ptr %4, align 4, !dbg !116, !tbaa !26
  store i32 %90, ptr %2, align 4, !dbg !117
  store i32 1, ptr %8, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr %7) #3, !dbg !118
  br label %94

91:                                               ; preds = %88
  br label %92, !dbg !119

92:                                               ; preds = %91, %67
    #dbg_label(!25, !120)
  %93 = load i32, ptr %4, align 4, !dbg !121, !tbaa !26
  store i32 %93, ptr %2, align 4, !dbg !122
  store i32 1, ptr %8, align 4
  br label %94, !dbg !122

94:                                               ; preds = %92, %89
  call void @llvm.lifetime.end.p0(i64 4, ptr %4) #3, !dbg !123
  %95 = load i32, ptr %2, align 4, !dbg !123
  ret i32 %95, !dbg !123
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare !dbg !124 i32 @work(i32 noundef) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: nounwind uwtable
define dso_local void @ends_in_label(i32 noundef %0) #0 !dbg !125 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !26
    #dbg_declare(ptr %2, !129, !DIExpression(), !131)
  %3 = load i32, ptr %2, align 4, !dbg !132, !tbaa !26
  %4 = icmp ne i32 %3, 0, !dbg !132
  br i1 %4, label %5, label %6, !dbg !134

5:                                                ; preds = %1
  br label %8, !dbg !135

6:                                                ; preds = %1
  %7 = call i32 @work(i32 noundef 0), !dbg !136
  br label %8, !dbg !136

8:                                                ; preds = %5, %6
    #dbg_label(!130, !137)
  ret void, !dbg !138
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.ident = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "c-tests/debug-info/optimized.c", directory: ".", checksumkind: CSK_MD5, checksum: "2d05ac09e9b5524b630478613d647e22")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!9 = distinct !DISubprogram(name: "statements", scope: !1, file: !1, line: 5, type: !10, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !13)
!10 = !DISubroutineType(types: !11)
!11 = !{!12, !12}
!12 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!13 = !{!14, !15, !16, !18, !22, !25}
!14 = !DILocalVariable(name: "count", arg: 1, scope: !9, file: !1, line: 5, type: !12)
!15 = !DILocalVariable(name: "total", scope: !9, file: !1, line: 6, type: !12)
!16 = !DILocalVariable(name: "index", scope: !17, file: !1, line: 7, type: !12)
!17 = distinct !DILexicalBlock(scope: !9, file: !1, line: 7, column: 3)
!18 = !DILocalVariable(name: "square", scope: !19, file: !1, line: 16, type: !20)
!19 = distinct !DILexicalBlock(scope: !9, file: !1, line: 14, column: 19)
!20 = !DIDerivedType(tag: DW_TAG_typedef, name: "Wide", scope: !9, file: !1, line: 15, baseType: !21)
!21 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!22 = !DILocalVariable(name: "unused", scope: !23, file: !1, line: 30, type: !12)
!23 = distinct !DILexicalBlock(scope: !24, file: !1, line: 29, column: 12)
!24 = distinct !DILexicalBlock(scope: !9, file: !1, line: 24, column: 18)
!25 = !DILabel(scope: !9, name: "done", file: !1, line: 34)
!26 = !{!27, !27, i64 0}
!27 = !{!"int", !28, i64 0}
!28 = !{!"omnipotent char", !29, i64 0}
!29 = !{!"Simple C/C++ TBAA"}
!30 = !DILocation(line: 5, column: 20, scope: !9)
!31 = !DILocation(line: 6, column: 3, scope: !9)
!32 = !DILocation(line: 6, column: 7, scope: !9)
!33 = !DILocation(line: 7, column: 8, scope: !17)
!34 = !DILocation(line: 7, column: 12, scope: !17)
!35 = !DILocation(line: 7, column: 23, scope: !36)
!36 = distinct !DILexicalBlock(scope: !17, file: !1, line: 7, column: 3)
!37 = !DILocation(line: 7, column: 31, scope: !36)
!38 = !DILocation(line: 7, column: 29, scope: !36)
!39 = !DILocation(line: 7, column: 3, scope: !17)
!40 = !DILocation(line: 7, column: 3, scope: !36)
!41 = !DILocation(line: 8, column: 9, scope: !42)
!42 = distinct !DILexicalBlock(scope: !36, file: !1, line: 8, column: 9)
!43 = !DILocation(line: 8, column: 15, scope: !42)
!44 = !DILocation(line: 8, column: 9, scope: !36)
!45 = !DILocation(line: 9, column: 7, scope: !42)
!46 = !DILocation(line: 11, column: 21, scope: !42)
!47 = !DILocation(line: 11, column: 16, scope: !42)
!48 = !DILocation(line: 11, column: 13, scope: !42)
!49 = !DILocation(line: 8, column: 17, scope: !42)
!50 = !DILocation(line: 7, column: 43, scope: !36)
!51 = distinct !{!51, !39, !52, !53}
!52 = !DILocation(line: 11, column: 26, scope: !17)
!53 = !{!"llvm.loop.mustprogress"}
!54 = !DILocation(line: 12, column: 3, scope: !9)
!55 = !DILocation(line: 13, column: 19, scope: !56)
!56 = distinct !DILexicalBlock(scope: !57, file: !1, line: 13, column: 9)
!57 = distinct !DILexicalBlock(scope: !58, file: !1, line: 12, column: 3)
!58 = distinct !DILexicalBlock(scope: !9, file: !1, line: 12, column: 3)
!59 = !DILocation(line: 13, column: 9, scope: !56)
!60 = !DILocation(line: 13, column: 9, scope: !57)
!61 = !DILocation(line: 13, column: 24, scope: !56)
!62 = !DILocation(line: 12, column: 3, scope: !57)
!63 = distinct !{!63, !64, !65}
!64 = !DILocation(line: 12, column: 3, scope: !58)
!65 = !DILocation(line: 13, column: 24, scope: !58)
!66 = !DILocation(line: 14, column: 3, scope: !9)
!67 = !DILocation(line: 14, column: 15, scope: !9)
!68 = !DILocation(line: 16, column: 5, scope: !19)
!69 = !DILocation(line: 16, column: 10, scope: !19)
!70 = !DILocation(line: 16, column: 19, scope: !19)
!71 = !DILocation(line: 16, column: 27, scope: !19)
!72 = !DILocation(line: 16, column: 25, scope: !19)
!73 = !{!74, !74, i64 0}
!74 = !{!"long", !28, i64 0}
!75 = !DILocation(line: 17, column: 14, scope: !19)
!76 = !DILocation(line: 17, column: 11, scope: !19)
!77 = !DILocation(line: 18, column: 3, scope: !9)
!78 = distinct !{!78, !66, !77, !53}
!79 = !DILocation(line: 19, column: 3, scope: !9)
!80 = !DILocation(line: 19, column: 10, scope: !9)
!81 = !DILocation(line: 19, column: 19, scope: !9)
!82 = !DILocation(line: 19, column: 27, scope: !9)
!83 = !DILocation(line: 19, column: 22, scope: !9)
!84 = !DILocation(line: 19, column: 38, scope: !9)
!85 = !DILocation(line: 19, column: 44, scope: !9)
!86 = distinct !{!86, !81, !87, !53}
!87 = !DILocation(line: 19, column: 47, scope: !9)
!88 = distinct !{!88, !79, !87, !53}
!89 = !DILocation(line: 20, column: 3, scope: !9)
!90 = !DILocation(line: 20, column: 10, scope: !9)
!91 = !DILocation(line: 20, column: 19, scope: !9)
!92 = !DILocation(line: 21, column: 3, scope: !9)
!93 = !DILocation(line: 21, column: 10, scope: !9)
!94 = !DILocation(line: 21, column: 19, scope: !9)
!95 = !{i64 602}
!96 = distinct !{!96, !92, !97, !53}
!97 = !DILocation(line: 21, column: 33, scope: !9)
!98 = !DILocation(line: 22, column: 3, scope: !9)
!99 = !DILocation(line: 22, column: 10, scope: !9)
!100 = !DILocation(line: 22, column: 29, scope: !9)
!101 = !DILocation(line: 22, column: 27, scope: !9)
!102 = !DILocation(line: 22, column: 25, scope: !9)
!103 = distinct !{!103, !98, !104, !53}
!104 = !DILocation(line: 22, column: 34, scope: !9)
!105 = !DILocation(line: 23, column: 3, scope: !9)
!106 = !DILocation(line: 23, column: 10, scope: !9)
!107 = distinct !{!107, !105, !108, !53}
!108 = !DILocation(line: 23, column: 19, scope: !9)
!109 = !DILocation(line: 24, column: 11, scope: !9)
!110 = !DILocation(line: 24, column: 3, scope: !9)
!111 = !DILocation(line: 26, column: 11, scope: !24)
!112 = !DILocation(line: 26, column: 5, scope: !24)
!113 = !DILocation(line: 28, column: 5, scope: !24)
!114 = !DILocation(line: 30, column: 5, scope: !23)
!115 = !DILocation(line: 30, column: 9, scope: !23)
!116 = !DILocation(line: 31, column: 12, scope: !23)
!117 = !DILocation(line: 31, column: 5, scope: !23)
!118 = !DILocation(line: 32, column: 3, scope: !24)
!119 = !DILocation(line: 33, column: 3, scope: !24)
!120 = !DILocation(line: 34, column: 1, scope: !9)
!121 = !DILocation(line: 35, column: 10, scope: !9)
!122 = !DILocation(line: 35, column: 3, scope: !9)
!123 = !DILocation(line: 36, column: 1, scope: !9)
!124 = !DISubprogram(name: "work", scope: !1, file: !1, line: 3, type: !10, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!125 = distinct !DISubprogram(name: "ends_in_label", scope: !1, file: !1, line: 38, type: !126, scopeLine: 38, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !128)
!126 = !DISubroutineType(types: !127)
!127 = !{null, !12}
!128 = !{!129, !130}
!129 = !DILocalVariable(name: "early", arg: 1, scope: !125, file: !1, line: 38, type: !12)
!130 = !DILabel(scope: !125, name: "last", file: !1, line: 41)
!131 = !DILocation(line: 38, column: 24, scope: !125)
!132 = !DILocation(line: 39, column: 7, scope: !133)
!133 = distinct !DILexicalBlock(scope: !125, file: !1, line: 39, column: 7)
!134 = !DILocation(line: 39, column: 7, scope: !125)
!135 = !DILocation(line: 39, column: 14, scope: !133)
!136 = !DILocation(line: 40, column: 3, scope: !125)
!137 = !DILocation(line: 41, column: 1, scope: !125)
!138 = !DILocation(line: 42, column: 1, scope: !125)
