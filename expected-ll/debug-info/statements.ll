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
    #dbg_declare(ptr %3, !15, !DIExpression(), !16)
    #dbg_declare(ptr %4, !17, !DIExpression(), !18)
  store i32 0, ptr %4, align 4, !dbg !18
    #dbg_declare(ptr %5, !19, !DIExpression(), !21)
  store i32 0, ptr %5, align 4, !dbg !21
  br label %8, !dbg !22

8:                                                ; preds = %23, %1
  %9 = load i32, ptr %5, align 4, !dbg !23
  %10 = load i32, ptr %3, align 4, !dbg !25
  %11 = icmp slt i32 %9, %10, !dbg !26
  br i1 %11, label %12, label %26, !dbg !27

12:                                               ; preds = %8
  %13 = load i32, ptr %5, align 4, !dbg !28
  %14 = and i32 %13, 1, !dbg !30
  %15 = icmp ne i32 %14, 0, !dbg !30
  br i1 %15, label %16, label %17, !dbg !31

16:                                               ; preds = %12
  br label %23, !dbg !32

17:                                               ; preds = %12
  %18 = load i32, ptr %5, align 4, !dbg !33
  %19 = call i32 @work(i32 noundef %18), !dbg !34
  %20 = load i32, ptr %4, align 4, !dbg !35
  %21 = add nsw i32 %20, %19, !dbg !35
  store i32 %21, ptr %4, align 4, !dbg !35
  br label %22

22:                                               ; preds = %17
  br label %23, !dbg !36

23:                                               ; preds = %22, %16
  %24 = load i32, ptr %5, align 4, !dbg !37
  %25 = add nsw i32 %24, 1, !dbg !37
  store i32 %25, ptr %5, align 4, !dbg !37
  br label %8, !dbg !38, !llvm.loop !39

26:                                               ; preds = %8
  br label %27, !dbg !42

27:                                               ; preds = %33, %26
  %28 = load i32, ptr %4, align 4, !dbg !43
  %29 = add nsw i32 %28, -1, !dbg !43
  store i32 %29, ptr %4, align 4, !dbg !43
  %30 = call i32 @work(i32 noundef %28), !dbg !47
  %31 = icmp ne i32 %30, 0, !dbg !47
  br i1 %31, label %32, label %33, !dbg !48

32:                                               ; preds = %27
  br label %34, !dbg !49

33:                                               ; preds = %27
  br label %27, !dbg !50, !llvm.loop !51

34:                                               ; preds = %32
  br label %35, !dbg !54

35:                                               ; preds = %39, %34
  %36 = load i32, ptr %3, align 4, !dbg !55
  %37 = add nsw i32 %36, -1, !dbg !55
  store i32 %37, ptr %3, align 4, !dbg !55
  %38 = icmp ne i32 %36, 0, !dbg !54
  br i1 %38, label %39, label %49, !dbg !54

39:                                               ; preds = %35
    #dbg_declare(ptr %6, !56, !DIExpression(), !60)
  %40 = load i32, ptr %3, align 4, !dbg !61
  %41 = load i32, ptr %3, align 4, !dbg !62
  %42 = mul nsw i32 %40, %41, !dbg !63
  %43 = sext i32 %42 to i64, !dbg !61
  store i64 %43, ptr %6, align 8, !dbg !60
  %44 = load i64, ptr %6, align 8, !dbg !64
  %45 = load i32, ptr %4, align 4, !dbg !65
  %46 = sext i32 %45 to i64, !dbg !65
  %47 = add nsw i64 %46, %44, !dbg !65
  %48 = trunc i64 %47 to i32, !dbg !65
  store i32 %48, ptr %4, align 4, !dbg !65
  br label %35, !dbg !54, !llvm.loop !66

49:                                               ; preds = %35
  br label %50, !dbg !68

50:                                               ; preds = %60, %49
  %51 = call i32 @work(i32 noundef 1), !dbg !69
  %52 = icmp ne i32 %51, 0, !dbg !68
  br i1 %52, label %53, label %61, !dbg !68

53:                                               ; preds = %50
  br label %54, !dbg !70

54:                                               ; preds = %57, %53
  %55 = load i32, ptr %4, align 4, !dbg !71
  %56 = add nsw i32 %55, 1, !dbg !71
  store i32 %56, ptr %4, align 4, !dbg !71
  br label %57, !dbg !72

57:                                               ; preds = %54
  %58 = load i32, ptr %4, align 4, !dbg !73
  %59 = icmp slt i32 %58, 3, !dbg !74
  br i1 %59, label %54, label %60, !dbg !72, !llvm.loop !75

60:                                               ; preds = %57
  br label %50, !dbg !68, !llvm.loop !77

61:                                               ; preds = %50
  br label %62, !dbg !78

62:                                               ; preds = %61
  %63 = call i32 @work(i32 noundef 2), !dbg !79
  %64 = icmp ne i32 %63, 0, !dbg !78
  br i1 %64, label %65, label %66, !dbg !78

65:                                               ; preds = %62
  br label %90, !dbg !80

66:                                               ; preds = %62
  br label %67, !dbg !81

67:                                               ; preds = %70, %66
  %68 = call i32 @work(i32 noundef 3), !dbg !82
  %69 = icmp ne i32 %68, 0, !dbg !81
  br i1 %69, label %70, label %71, !dbg !81

70:                                               ; preds = %67
  call void asm sideeffect "nop", "~{dirflag},~{fpsr},~{flags}"() #2, !dbg !83, !srcloc !84
  br label %67, !dbg !81, !llvm.loop !85

71:                                               ; preds = %67
  br label %72, !dbg !87

72:                                               ; preds = %75, %71
  %73 = call i32 @work(i32 noundef 4), !dbg !88
  %74 = icmp ne i32 %73, 0, !dbg !87
  br i1 %74, label %75, label %78, !dbg !87

75:                                               ; preds = %72
  %76 = load i32, ptr %4, align 4, !dbg !89
  %77 = sub nsw i32 0, %76, !dbg !90
  store i32 %77, ptr %4, align 4, !dbg !91
  br label %72, !dbg !87, !llvm.loop !92

78:                                               ; preds = %72
  br label %79, !dbg !94

79:                                               ; preds = %82, %78
  %80 = call i32 @work(i32 noundef 5), !dbg !95
  %81 = icmp ne i32 %80, 0, !dbg !94
  br i1 %81, label %82, label %83, !dbg !94

82:                                               ; preds = %79
  br label %79, !dbg !94, !llvm.loop !96

83:                                               ; preds = %79
  %84 = load i32, ptr %4, align 4, !dbg !98
  switch i32 %84, label %87 [
    i32 1, label %85
    i32 2, label %86
    i32 3, label %86
    i32 4, label %86
  ], !dbg !99

85:                                               ; preds = %83
  store i32 2, ptr %4, align 4, !dbg !100
  br label %86, !dbg !102

86:                                               ; preds = %83, %83, %83, %85
  br label %89, !dbg !103

87:                                               ; preds = %83
    #dbg_declare(ptr %7, !104, !DIExpression(), !106)
  %88 = load i32, ptr %4, align 4, !dbg !107
  store i32 %88, ptr %2, align 4, !dbg !108
  br label %92, !dbg !108

89:                                               ; preds = %86
  br label %90, !dbg !109

90:                                               ; preds = %89, %65
    #dbg_label(!110, !111)
  %91 = load i32, ptr %4, align 4, !dbg !112
  store i32 %91, ptr %2, align 4, !dbg !113
  br label %92, !dbg !113

92:                                               ; preds = %90, %87
  %93 = load i32, ptr %2, align 4, !dbg !114
  ret i32 %93, !dbg !114
}

declare i32 @work(i32 noundef) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @ends_in_label(i32 noundef %0) #0 !dbg !115 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
    #dbg_declare(ptr %2, !118, !DIExpression(), !119)
  %3 = load i32, ptr %2, align 4, !dbg !120
  %4 = icmp ne i32 %3, 0, !dbg !120
  br i1 %4, label %5, label %6, !dbg !122

5:                                                ; preds = %1
  br label %8, !dbg !123

6:                                                ; preds = %1
  %7 = call i32 @work(i32 noundef 0), !dbg !124
  br label %8, !dbg !124

8:                                                ; preds = %5, %6
    #dbg_label(!125, !126)
  ret void, !dbg !127
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "c-tests/debug-info/statements.c", directory: ".", checksumkind: CSK_MD5, checksum: "41cc82316b450fe2977276adaea73f59")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!10 = distinct !DISubprogram(name: "statements", scope: !1, file: !1, line: 5, type: !11, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !14)
!11 = !DISubroutineType(types: !12)
!12 = !{!13, !13}
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !{}
!15 = !DILocalVariable(name: "count", arg: 1, scope: !10, file: !1, line: 5, type: !13)
!16 = !DILocation(line: 5, column: 20, scope: !10)
!17 = !DILocalVariable(name: "total", scope: !10, file: !1, line: 6, type: !13)
!18 = !DILocation(line: 6, column: 7, scope: !10)
!19 = !DILocalVariable(name: "index", scope: !20, file: !1, line: 7, type: !13)
!20 = distinct !DILexicalBlock(scope: !10, file: !1, line: 7, column: 3)
!21 = !DILocation(line: 7, column: 12, scope: !20)
!22 = !DILocation(line: 7, column: 8, scope: !20)
!23 = !DILocation(line: 7, column: 23, scope: !24)
!24 = distinct !DILexicalBlock(scope: !20, file: !1, line: 7, column: 3)
!25 = !DILocation(line: 7, column: 31, scope: !24)
!26 = !DILocation(line: 7, column: 29, scope: !24)
!27 = !DILocation(line: 7, column: 3, scope: !20)
!28 = !DILocation(line: 8, column: 9, scope: !29)
!29 = distinct !DILexicalBlock(scope: !24, file: !1, line: 8, column: 9)
!30 = !DILocation(line: 8, column: 15, scope: !29)
!31 = !DILocation(line: 8, column: 9, scope: !24)
!32 = !DILocation(line: 9, column: 7, scope: !29)
!33 = !DILocation(line: 11, column: 21, scope: !29)
!34 = !DILocation(line: 11, column: 16, scope: !29)
!35 = !DILocation(line: 11, column: 13, scope: !29)
!36 = !DILocation(line: 8, column: 17, scope: !29)
!37 = !DILocation(line: 7, column: 43, scope: !24)
!38 = !DILocation(line: 7, column: 3, scope: !24)
!39 = distinct !{!39, !27, !40, !41}
!40 = !DILocation(line: 11, column: 26, scope: !20)
!41 = !{!"llvm.loop.mustprogress"}
!42 = !DILocation(line: 12, column: 3, scope: !10)
!43 = !DILocation(line: 13, column: 19, scope: !44)
!44 = distinct !DILexicalBlock(scope: !45, file: !1, line: 13, column: 9)
!45 = distinct !DILexicalBlock(scope: !46, file: !1, line: 12, column: 3)
!46 = distinct !DILexicalBlock(scope: !10, file: !1, line: 12, column: 3)
!47 = !DILocation(line: 13, column: 9, scope: !44)
!48 = !DILocation(line: 13, column: 9, scope: !45)
!49 = !DILocation(line: 13, column: 24, scope: !44)
!50 = !DILocation(line: 12, column: 3, scope: !45)
!51 = distinct !{!51, !52, !53}
!52 = !DILocation(line: 12, column: 3, scope: !46)
!53 = !DILocation(line: 13, column: 24, scope: !46)
!54 = !DILocation(line: 14, column: 3, scope: !10)
!55 = !DILocation(line: 14, column: 15, scope: !10)
!56 = !DILocalVariable(name: "square", scope: !57, file: !1, line: 16, type: !58)
!57 = distinct !DILexicalBlock(scope: !10, file: !1, line: 14, column: 19)
!58 = !DIDerivedType(tag: DW_TAG_typedef, name: "Wide", scope: !10, file: !1, line: 15, baseType: !59)
!59 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!60 = !DILocation(line: 16, column: 10, scope: !57)
!61 = !DILocation(line: 16, column: 19, scope: !57)
!62 = !DILocation(line: 16, column: 27, scope: !57)
!63 = !DILocation(line: 16, column: 25, scope: !57)
!64 = !DILocation(line: 17, column: 14, scope: !57)
!65 = !DILocation(line: 17, column: 11, scope: !57)
!66 = distinct !{!66, !54, !67, !41}
!67 = !DILocation(line: 18, column: 3, scope: !10)
!68 = !DILocation(line: 19, column: 3, scope: !10)
!69 = !DILocation(line: 19, column: 10, scope: !10)
!70 = !DILocation(line: 19, column: 19, scope: !10)
!71 = !DILocation(line: 19, column: 27, scope: !10)
!72 = !DILocation(line: 19, column: 22, scope: !10)
!73 = !DILocation(line: 19, column: 38, scope: !10)
!74 = !DILocation(line: 19, column: 44, scope: !10)
!75 = distinct !{!75, !70, !76, !41}
!76 = !DILocation(line: 19, column: 47, scope: !10)
!77 = distinct !{!77, !68, !76, !41}
!78 = !DILocation(line: 20, column: 3, scope: !10)
!79 = !DILocation(line: 20, column: 10, scope: !10)
!80 = !DILocation(line: 20, column: 19, scope: !10)
!81 = !DILocation(line: 21, column: 3, scope: !10)
!82 = !DILocation(line: 21, column: 10, scope: !10)
!83 = !DILocation(line: 21, column: 19, scope: !10)
!84 = !{i64 547}
!85 = distinct !{!85, !81, !86, !41}
!86 = !DILocation(line: 21, column: 33, scope: !10)
!87 = !DILocation(line: 22, column: 3, scope: !10)
!88 = !DILocation(line: 22, column: 10, scope: !10)
!89 = !DILocation(line: 22, column: 29, scope: !10)
!90 = !DILocation(line: 22, column: 27, scope: !10)
!91 = !DILocation(line: 22, column: 25, scope: !10)
!92 = distinct !{!92, !87, !93, !41}
!93 = !DILocation(line: 22, column: 34, scope: !10)
!94 = !DILocation(line: 23, column: 3, scope: !10)
!95 = !DILocation(line: 23, column: 10, scope: !10)
!96 = distinct !{!96, !94, !97, !41}
!97 = !DILocation(line: 23, column: 19, scope: !10)
!98 = !DILocation(line: 24, column: 11, scope: !10)
!99 = !DILocation(line: 24, column: 3, scope: !10)
!100 = !DILocation(line: 26, column: 11, scope: !101)
!101 = distinct !DILexicalBlock(scope: !10, file: !1, line: 24, column: 18)
!102 = !DILocation(line: 26, column: 5, scope: !101)
!103 = !DILocation(line: 28, column: 5, scope: !101)
!104 = !DILocalVariable(name: "unused", scope: !105, file: !1, line: 30, type: !13)
!105 = distinct !DILexicalBlock(scope: !101, file: !1, line: 29, column: 12)
!106 = !DILocation(line: 30, column: 9, scope: !105)
!107 = !DILocation(line: 31, column: 12, scope: !105)
!108 = !DILocation(line: 31, column: 5, scope: !105)
!109 = !DILocation(line: 33, column: 3, scope: !101)
!110 = !DILabel(scope: !10, name: "done", file: !1, line: 34)
!111 = !DILocation(line: 34, column: 1, scope: !10)
!112 = !DILocation(line: 35, column: 10, scope: !10)
!113 = !DILocation(line: 35, column: 3, scope: !10)
!114 = !DILocation(line: 36, column: 1, scope: !10)
!115 = distinct !DISubprogram(name: "ends_in_label", scope: !1, file: !1, line: 38, type: !116, scopeLine: 38, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !14)
!116 = !DISubroutineType(types: !117)
!117 = !{null, !13}
!118 = !DILocalVariable(name: "early", arg: 1, scope: !115, file: !1, line: 38, type: !13)
!119 = !DILocation(line: 38, column: 24, scope: !115)
!120 = !DILocation(line: 39, column: 7, scope: !121)
!121 = distinct !DILexicalBlock(scope: !115, file: !1, line: 39, column: 7)
!122 = !DILocation(line: 39, column: 7, scope: !115)
!123 = !DILocation(line: 39, column: 14, scope: !121)
!124 = !DILocation(line: 40, column: 3, scope: !115)
!125 = !DILabel(scope: !115, name: "last", file: !1, line: 41)
!126 = !DILocation(line: 41, column: 1, scope: !115)
!127 = !DILocation(line: 42, column: 1, scope: !115)
