; ModuleID = 'c-tests/debug-info/statements.c'
source_filename = "c-tests/debug-info/statements.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @statements(i32 noundef %0) #0 !dbg !10 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i64, align 8
  %7 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
    #dbg_declare(ptr %3, !16, !DIExpression(), !17)
    #dbg_declare(ptr %4, !18, !DIExpression(), !19)
  store i32 0, ptr %4, align 4, !dbg !19
    #dbg_declare(ptr %5, !20, !DIExpression(), !22)
  store i32 0, ptr %5, align 4, !dbg !22
  br label %8, !dbg !23

8:                                                ; preds = %23, %1
  %9 = load i32, ptr %5, align 4, !dbg !24
  %10 = load i32, ptr %3, align 4, !dbg !26
  %11 = icmp slt i32 %9, %10, !dbg !27
  br i1 %11, label %12, label %26, !dbg !28

12:                                               ; preds = %8
  %13 = load i32, ptr %5, align 4, !dbg !29
  %14 = and i32 %13, 1, !dbg !31
  %15 = icmp ne i32 %14, 0, !dbg !31
  br i1 %15, label %16, label %17, !dbg !32

16:                                               ; preds = %12
  br label %23, !dbg !33

17:                                               ; preds = %12
  %18 = load i32, ptr %5, align 4, !dbg !34
  %19 = call i32 @work(i32 noundef %18), !dbg !35
  %20 = load i32, ptr %4, align 4, !dbg !36
  %21 = add nsw i32 %20, %19, !dbg !36
  store i32 %21, ptr %4, align 4, !dbg !36
  br label %22

22:                                               ; preds = %17
  br label %23, !dbg !37

23:                                               ; preds = %22, %16
  %24 = load i32, ptr %5, align 4, !dbg !38
  %25 = add nsw i32 %24, 1, !dbg !38
  store i32 %25, ptr %5, align 4, !dbg !38
  br label %8, !dbg !39, !llvm.loop !40

26:                                               ; preds = %8
  br label %27, !dbg !43

27:                                               ; preds = %33, %26
  %28 = load i32, ptr %4, align 4, !dbg !44
  %29 = add nsw i32 %28, -1, !dbg !44
  store i32 %29, ptr %4, align 4, !dbg !44
  %30 = call i32 @work(i32 noundef %28), !dbg !48
  %31 = icmp ne i32 %30, 0, !dbg !48
  br i1 %31, label %32, label %33, !dbg !49

32:                                               ; preds = %27
  br label %34, !dbg !50

33:                                               ; preds = %27
  br label %27, !dbg !51, !llvm.loop !52

34:                                               ; preds = %32
  br label %35, !dbg !55

35:                                               ; preds = %39, %34
  %36 = load i32, ptr %3, align 4, !dbg !56
  %37 = add nsw i32 %36, -1, !dbg !56
  store i32 %37, ptr %3, align 4, !dbg !56
  %38 = icmp ne i32 %36, 0, !dbg !55
  br i1 %38, label %39, label %49, !dbg !55

39:                                               ; preds = %35
    #dbg_declare(ptr %6, !57, !DIExpression(), !61)
  %40 = load i32, ptr %3, align 4, !dbg !62
  %41 = load i32, ptr %3, align 4, !dbg !63
  %42 = mul nsw i32 %40, %41, !dbg !64
  %43 = sext i32 %42 to i64, !dbg !62
  store i64 %43, ptr %6, align 8, !dbg !61
  %44 = load i64, ptr %6, align 8, !dbg !65
  %45 = load i32, ptr %4, align 4, !dbg !66
  %46 = sext i32 %45 to i64, !dbg !66
  %47 = add nsw i64 %46, %44, !dbg !66
  %48 = trunc i64 %47 to i32, !dbg !66
  store i32 %48, ptr %4, align 4, !dbg !66
  br label %35, !dbg !55, !llvm.loop !67

49:                                               ; preds = %35
  br label %50, !dbg !69

50:                                               ; preds = %60, %49
  %51 = call i32 @work(i32 noundef 1), !dbg !70
  %52 = icmp ne i32 %51, 0, !dbg !69
  br i1 %52, label %53, label %61, !dbg !69

53:                                               ; preds = %50
  br label %54, !dbg !71

54:                                               ; preds = %57, %53
  %55 = load i32, ptr %4, align 4, !dbg !72
  %56 = add nsw i32 %55, 1, !dbg !72
  store i32 %56, ptr %4, align 4, !dbg !72
  br label %57, !dbg !73

57:                                               ; preds = %54
  %58 = load i32, ptr %4, align 4, !dbg !74
  %59 = icmp slt i32 %58, 3, !dbg !75
  br i1 %59, label %54, label %60, !dbg !73, !llvm.loop !76

60:                                               ; preds = %57
  br label %50, !dbg !69, !llvm.loop !78

61:                                               ; preds = %50
  br label %62, !dbg !79

62:                                               ; preds = %61
  %63 = call i32 @work(i32 noundef 2), !dbg !80
  %64 = icmp ne i32 %63, 0, !dbg !79
  br i1 %64, label %65, label %66, !dbg !79

65:                                               ; preds = %62
  br label %85, !dbg !81

66:                                               ; preds = %62
  br label %67, !dbg !82

67:                                               ; preds = %70, %66
  %68 = call i32 @work(i32 noundef 4), !dbg !83
  %69 = icmp ne i32 %68, 0, !dbg !82
  br i1 %69, label %70, label %73, !dbg !82

70:                                               ; preds = %67
  %71 = load i32, ptr %4, align 4, !dbg !84
  %72 = sub nsw i32 0, %71, !dbg !85
  store i32 %72, ptr %4, align 4, !dbg !86
  br label %67, !dbg !82, !llvm.loop !87

73:                                               ; preds = %67
  br label %74, !dbg !89

74:                                               ; preds = %77, %73
  %75 = call i32 @work(i32 noundef 5), !dbg !90
  %76 = icmp ne i32 %75, 0, !dbg !89
  br i1 %76, label %77, label %78, !dbg !89

77:                                               ; preds = %74
  br label %74, !dbg !89, !llvm.loop !91

78:                                               ; preds = %74
  %79 = load i32, ptr %4, align 4, !dbg !93
  switch i32 %79, label %82 [
    i32 1, label %80
    i32 2, label %81
    i32 3, label %81
    i32 4, label %81
  ], !dbg !94

80:                                               ; preds = %78
  store i32 2, ptr %4, align 4, !dbg !95
  br label %81, !dbg !97

81:                                               ; preds = %78, %78, %78, %80
  br label %84, !dbg !98

82:                                               ; preds = %78
    #dbg_declare(ptr %7, !99, !DIExpression(), !101)
  %83 = load i32, ptr %4, align 4, !dbg !102
  store i32 %83, ptr %2, align 4, !dbg !103
  br label %87, !dbg !103

84:                                               ; preds = %81
  br label %85, !dbg !104

85:                                               ; preds = %84, %65
    #dbg_label(!105, !106)
  %86 = load i32, ptr %4, align 4, !dbg !107
  store i32 %86, ptr %2, align 4, !dbg !108
  br label %87, !dbg !108

87:                                               ; preds = %85, %82
  %88 = load i32, ptr %2, align 4, !dbg !109
  ret i32 %88, !dbg !109
}

declare i32 @work(i32 noundef) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @ends_in_label(i32 noundef %0) #0 !dbg !110 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
    #dbg_declare(ptr %2, !113, !DIExpression(), !114)
  %3 = load i32, ptr %2, align 4, !dbg !115
  %4 = icmp ne i32 %3, 0, !dbg !115
  br i1 %4, label %5, label %6, !dbg !117

5:                                                ; preds = %1
  br label %8, !dbg !118

6:                                                ; preds = %1
  %7 = call i32 @work(i32 noundef 0), !dbg !119
  br label %8, !dbg !119

8:                                                ; preds = %5, %6
    #dbg_label(!120, !121)
  ret void, !dbg !122
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @ends_in_assembly() #0 !dbg !123 {
  br label %1, !dbg !126

1:                                                ; preds = %4, %0
  %2 = call i32 @work(i32 noundef 3), !dbg !127
  %3 = icmp ne i32 %2, 0, !dbg !126
  br i1 %3, label %4, label %5, !dbg !126

4:                                                ; preds = %1
  call void asm sideeffect "nop", "~{dirflag},~{fpsr},~{flags}"() #2, !dbg !128, !srcloc !129
  br label %1, !dbg !126, !llvm.loop !130

5:                                                ; preds = %1
  ret void, !dbg !132
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "c-tests/debug-info/statements.c", directory: ".", checksumkind: CSK_MD5, checksum: "bfcd109b81102aabe6bc2f6f8a02873e")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!10 = distinct !DISubprogram(name: "statements", scope: !11, file: !11, line: 4, type: !12, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !15)
!11 = !DIFile(filename: "c-tests/debug-info/statements.h", directory: ".", checksumkind: CSK_MD5, checksum: "7cdfedfd37f90f24c94d1970bedba154")
!12 = !DISubroutineType(types: !13)
!13 = !{!14, !14}
!14 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!15 = !{}
!16 = !DILocalVariable(name: "count", arg: 1, scope: !10, file: !11, line: 4, type: !14)
!17 = !DILocation(line: 4, column: 20, scope: !10)
!18 = !DILocalVariable(name: "total", scope: !10, file: !11, line: 5, type: !14)
!19 = !DILocation(line: 5, column: 7, scope: !10)
!20 = !DILocalVariable(name: "index", scope: !21, file: !11, line: 6, type: !14)
!21 = distinct !DILexicalBlock(scope: !10, file: !11, line: 6, column: 3)
!22 = !DILocation(line: 6, column: 12, scope: !21)
!23 = !DILocation(line: 6, column: 8, scope: !21)
!24 = !DILocation(line: 6, column: 23, scope: !25)
!25 = distinct !DILexicalBlock(scope: !21, file: !11, line: 6, column: 3)
!26 = !DILocation(line: 6, column: 31, scope: !25)
!27 = !DILocation(line: 6, column: 29, scope: !25)
!28 = !DILocation(line: 6, column: 3, scope: !21)
!29 = !DILocation(line: 7, column: 9, scope: !30)
!30 = distinct !DILexicalBlock(scope: !25, file: !11, line: 7, column: 9)
!31 = !DILocation(line: 7, column: 15, scope: !30)
!32 = !DILocation(line: 7, column: 9, scope: !25)
!33 = !DILocation(line: 8, column: 7, scope: !30)
!34 = !DILocation(line: 10, column: 21, scope: !30)
!35 = !DILocation(line: 10, column: 16, scope: !30)
!36 = !DILocation(line: 10, column: 13, scope: !30)
!37 = !DILocation(line: 7, column: 17, scope: !30)
!38 = !DILocation(line: 6, column: 43, scope: !25)
!39 = !DILocation(line: 6, column: 3, scope: !25)
!40 = distinct !{!40, !28, !41, !42}
!41 = !DILocation(line: 10, column: 26, scope: !21)
!42 = !{!"llvm.loop.mustprogress"}
!43 = !DILocation(line: 11, column: 3, scope: !10)
!44 = !DILocation(line: 12, column: 19, scope: !45)
!45 = distinct !DILexicalBlock(scope: !46, file: !11, line: 12, column: 9)
!46 = distinct !DILexicalBlock(scope: !47, file: !11, line: 11, column: 3)
!47 = distinct !DILexicalBlock(scope: !10, file: !11, line: 11, column: 3)
!48 = !DILocation(line: 12, column: 9, scope: !45)
!49 = !DILocation(line: 12, column: 9, scope: !46)
!50 = !DILocation(line: 12, column: 24, scope: !45)
!51 = !DILocation(line: 11, column: 3, scope: !46)
!52 = distinct !{!52, !53, !54}
!53 = !DILocation(line: 11, column: 3, scope: !47)
!54 = !DILocation(line: 12, column: 24, scope: !47)
!55 = !DILocation(line: 13, column: 3, scope: !10)
!56 = !DILocation(line: 13, column: 15, scope: !10)
!57 = !DILocalVariable(name: "square", scope: !58, file: !11, line: 15, type: !59)
!58 = distinct !DILexicalBlock(scope: !10, file: !11, line: 13, column: 19)
!59 = !DIDerivedType(tag: DW_TAG_typedef, name: "Wide", scope: !10, file: !11, line: 14, baseType: !60)
!60 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!61 = !DILocation(line: 15, column: 10, scope: !58)
!62 = !DILocation(line: 15, column: 19, scope: !58)
!63 = !DILocation(line: 15, column: 27, scope: !58)
!64 = !DILocation(line: 15, column: 25, scope: !58)
!65 = !DILocation(line: 16, column: 14, scope: !58)
!66 = !DILocation(line: 16, column: 11, scope: !58)
!67 = distinct !{!67, !55, !68, !42}
!68 = !DILocation(line: 17, column: 3, scope: !10)
!69 = !DILocation(line: 18, column: 3, scope: !10)
!70 = !DILocation(line: 18, column: 10, scope: !10)
!71 = !DILocation(line: 18, column: 19, scope: !10)
!72 = !DILocation(line: 18, column: 27, scope: !10)
!73 = !DILocation(line: 18, column: 22, scope: !10)
!74 = !DILocation(line: 18, column: 38, scope: !10)
!75 = !DILocation(line: 18, column: 44, scope: !10)
!76 = distinct !{!76, !71, !77, !42}
!77 = !DILocation(line: 18, column: 47, scope: !10)
!78 = distinct !{!78, !69, !77, !42}
!79 = !DILocation(line: 19, column: 3, scope: !10)
!80 = !DILocation(line: 19, column: 10, scope: !10)
!81 = !DILocation(line: 19, column: 19, scope: !10)
!82 = !DILocation(line: 20, column: 3, scope: !10)
!83 = !DILocation(line: 20, column: 10, scope: !10)
!84 = !DILocation(line: 20, column: 29, scope: !10)
!85 = !DILocation(line: 20, column: 27, scope: !10)
!86 = !DILocation(line: 20, column: 25, scope: !10)
!87 = distinct !{!87, !82, !88, !42}
!88 = !DILocation(line: 20, column: 34, scope: !10)
!89 = !DILocation(line: 21, column: 3, scope: !10)
!90 = !DILocation(line: 21, column: 10, scope: !10)
!91 = distinct !{!91, !89, !92, !42}
!92 = !DILocation(line: 21, column: 19, scope: !10)
!93 = !DILocation(line: 22, column: 11, scope: !10)
!94 = !DILocation(line: 22, column: 3, scope: !10)
!95 = !DILocation(line: 24, column: 11, scope: !96)
!96 = distinct !DILexicalBlock(scope: !10, file: !11, line: 22, column: 18)
!97 = !DILocation(line: 24, column: 5, scope: !96)
!98 = !DILocation(line: 26, column: 5, scope: !96)
!99 = !DILocalVariable(name: "unused", scope: !100, file: !11, line: 28, type: !14)
!100 = distinct !DILexicalBlock(scope: !96, file: !11, line: 27, column: 12)
!101 = !DILocation(line: 28, column: 9, scope: !100)
!102 = !DILocation(line: 29, column: 12, scope: !100)
!103 = !DILocation(line: 29, column: 5, scope: !100)
!104 = !DILocation(line: 31, column: 3, scope: !96)
!105 = !DILabel(scope: !10, name: "done", file: !11, line: 32)
!106 = !DILocation(line: 32, column: 1, scope: !10)
!107 = !DILocation(line: 33, column: 10, scope: !10)
!108 = !DILocation(line: 33, column: 3, scope: !10)
!109 = !DILocation(line: 34, column: 1, scope: !10)
!110 = distinct !DISubprogram(name: "ends_in_label", scope: !11, file: !11, line: 36, type: !111, scopeLine: 36, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !15)
!111 = !DISubroutineType(types: !112)
!112 = !{null, !14}
!113 = !DILocalVariable(name: "early", arg: 1, scope: !110, file: !11, line: 36, type: !14)
!114 = !DILocation(line: 36, column: 24, scope: !110)
!115 = !DILocation(line: 37, column: 7, scope: !116)
!116 = distinct !DILexicalBlock(scope: !110, file: !11, line: 37, column: 7)
!117 = !DILocation(line: 37, column: 7, scope: !110)
!118 = !DILocation(line: 37, column: 14, scope: !116)
!119 = !DILocation(line: 38, column: 3, scope: !110)
!120 = !DILabel(scope: !110, name: "last", file: !11, line: 39)
!121 = !DILocation(line: 39, column: 1, scope: !110)
!122 = !DILocation(line: 40, column: 1, scope: !110)
!123 = distinct !DISubprogram(name: "ends_in_assembly", scope: !1, file: !1, line: 5, type: !124, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!124 = !DISubroutineType(types: !125)
!125 = !{null}
!126 = !DILocation(line: 6, column: 3, scope: !123)
!127 = !DILocation(line: 6, column: 10, scope: !123)
!128 = !DILocation(line: 6, column: 19, scope: !123)
!129 = !{i64 199}
!130 = distinct !{!130, !126, !131, !42}
!131 = !DILocation(line: 6, column: 33, scope: !123)
!132 = !DILocation(line: 7, column: 1, scope: !123)
