; ModuleID = 'c-tests/debug-info/line-tables-only.c'
source_filename = "c-tests/debug-info/line-tables-only.c"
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
  store i32 0, ptr %4, align 4, !dbg !13
  store i32 0, ptr %5, align 4, !dbg !14
  br label %8, !dbg !15

8:                                                ; preds = %23, %1
  %9 = load i32, ptr %5, align 4, !dbg !16
  %10 = load i32, ptr %3, align 4, !dbg !17
  %11 = icmp slt i32 %9, %10, !dbg !18
  br i1 %11, label %12, label %26, !dbg !19

12:                                               ; preds = %8
  %13 = load i32, ptr %5, align 4, !dbg !20
  %14 = and i32 %13, 1, !dbg !21
  %15 = icmp ne i32 %14, 0, !dbg !21
  br i1 %15, label %16, label %17, !dbg !20

16:                                               ; preds = %12
  br label %23, !dbg !22

17:                                               ; preds = %12
  %18 = load i32, ptr %5, align 4, !dbg !23
  %19 = call i32 @work(i32 noundef %18), !dbg !24
  %20 = load i32, ptr %4, align 4, !dbg !25
  %21 = add nsw i32 %20, %19, !dbg !25
  store i32 %21, ptr %4, align 4, !dbg !25
  br label %22

22:                                               ; preds = %17
  br label %23, !dbg !26

23:                                               ; preds = %22, %16
  %24 = load i32, ptr %5, align 4, !dbg !27
  %25 = add nsw i32 %24, 1, !dbg !27
  store i32 %25, ptr %5, align 4, !dbg !27
  br label %8, !dbg !19, !llvm.loop !28

26:                                               ; preds = %8
  br label %27, !dbg !31

27:                                               ; preds = %33, %26
  %28 = load i32, ptr %4, align 4, !dbg !32
  %29 = add nsw i32 %28, -1, !dbg !32
  store i32 %29, ptr %4, align 4, !dbg !32
  %30 = call i32 @work(i32 noundef %28), !dbg !33
  %31 = icmp ne i32 %30, 0, !dbg !33
  br i1 %31, label %32, label %33, !dbg !33

32:                                               ; preds = %27
  br label %34, !dbg !34

33:                                               ; preds = %27
  br label %27, !dbg !31, !llvm.loop !35

34:                                               ; preds = %32
  br label %35, !dbg !36

35:                                               ; preds = %39, %34
  %36 = load i32, ptr %3, align 4, !dbg !37
  %37 = add nsw i32 %36, -1, !dbg !37
  store i32 %37, ptr %3, align 4, !dbg !37
  %38 = icmp ne i32 %36, 0, !dbg !36
  br i1 %38, label %39, label %49, !dbg !36

39:                                               ; preds = %35
  %40 = load i32, ptr %3, align 4, !dbg !38
  %41 = load i32, ptr %3, align 4, !dbg !39
  %42 = mul nsw i32 %40, %41, !dbg !40
  %43 = sext i32 %42 to i64, !dbg !38
  store i64 %43, ptr %6, align 8, !dbg !41
  %44 = load i64, ptr %6, align 8, !dbg !42
  %45 = load i32, ptr %4, align 4, !dbg !43
  %46 = sext i32 %45 to i64, !dbg !43
  %47 = add nsw i64 %46, %44, !dbg !43
  %48 = trunc i64 %47 to i32, !dbg !43
  store i32 %48, ptr %4, align 4, !dbg !43
  br label %35, !dbg !36, !llvm.loop !44

49:                                               ; preds = %35
  br label %50, !dbg !46

50:                                               ; preds = %60, %49
  %51 = call i32 @work(i32 noundef 1), !dbg !47
  %52 = icmp ne i32 %51, 0, !dbg !46
  br i1 %52, label %53, label %61, !dbg !46

53:                                               ; preds = %50
  br label %54, !dbg !48

54:                                               ; preds = %57, %53
  %55 = load i32, ptr %4, align 4, !dbg !49
  %56 = add nsw i32 %55, 1, !dbg !49
  store i32 %56, ptr %4, align 4, !dbg !49
  br label %57, !dbg !50

57:                                               ; preds = %54
  %58 = load i32, ptr %4, align 4, !dbg !51
  %59 = icmp slt i32 %58, 3, !dbg !52
  br i1 %59, label %54, label %60, !dbg !50, !llvm.loop !53

60:                                               ; preds = %57
  br label %50, !dbg !46, !llvm.loop !55

61:                                               ; preds = %50
  br label %62, !dbg !56

62:                                               ; preds = %61
  %63 = call i32 @work(i32 noundef 2), !dbg !57
  %64 = icmp ne i32 %63, 0, !dbg !56
  br i1 %64, label %65, label %66, !dbg !56

65:                                               ; preds = %62
  br label %90, !dbg !58

66:                                               ; preds = %62
  br label %67, !dbg !59

67:                                               ; preds = %70, %66
  %68 = call i32 @work(i32 noundef 3), !dbg !60
  %69 = icmp ne i32 %68, 0, !dbg !59
  br i1 %69, label %70, label %71, !dbg !59

70:                                               ; preds = %67
  call void asm sideeffect "nop", "~{dirflag},~{fpsr},~{flags}"() #2, !dbg !61, !srcloc !62
  br label %67, !dbg !59, !llvm.loop !63

71:                                               ; preds = %67
  br label %72, !dbg !65

72:                                               ; preds = %75, %71
  %73 = call i32 @work(i32 noundef 4), !dbg !66
  %74 = icmp ne i32 %73, 0, !dbg !65
  br i1 %74, label %75, label %78, !dbg !65

75:                                               ; preds = %72
  %76 = load i32, ptr %4, align 4, !dbg !67
  %77 = sub nsw i32 0, %76, !dbg !68
  store i32 %77, ptr %4, align 4, !dbg !69
  br label %72, !dbg !65, !llvm.loop !70

78:                                               ; preds = %72
  br label %79, !dbg !72

79:                                               ; preds = %82, %78
  %80 = call i32 @work(i32 noundef 5), !dbg !73
  %81 = icmp ne i32 %80, 0, !dbg !72
  br i1 %81, label %82, label %83, !dbg !72

82:                                               ; preds = %79
  br label %79, !dbg !72, !llvm.loop !74

83:                                               ; preds = %79
  %84 = load i32, ptr %4, align 4, !dbg !76
  switch i32 %84, label %87 [
    i32 1, label %85
    i32 2, label %86
    i32 3, label %86
    i32 4, label %86
  ], !dbg !77

85:                                               ; preds = %83
  store i32 2, ptr %4, align 4, !dbg !78
  br label %86, !dbg !79

86:                                               ; preds = %83, %83, %83, %85
  br label %89, !dbg !80

87:                                               ; preds = %83
  %88 = load i32, ptr %4, align 4, !dbg !81
  store i32 %88, ptr %2, align 4, !dbg !82
  br label %92, !dbg !82

89:                                               ; preds = %86
  br label %90, !dbg !83

90:                                               ; preds = %89, %65
  %91 = load i32, ptr %4, align 4, !dbg !84
  store i32 %91, ptr %2, align 4, !dbg !85
  br label %92, !dbg !85

92:                                               ; preds = %90, %87
  %93 = load i32, ptr %2, align 4, !dbg !86
  ret i32 %93, !dbg !86
}

declare i32 @work(i32 noundef) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @ends_in_label(i32 noundef %0) #0 !dbg !87 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4, !dbg !88
  %4 = icmp ne i32 %3, 0, !dbg !88
  br i1 %4, label %5, label %6, !dbg !88

5:                                                ; preds = %1
  br label %8, !dbg !89

6:                                                ; preds = %1
  %7 = call i32 @work(i32 noundef 0), !dbg !90
  br label %8, !dbg !90

8:                                                ; preds = %5, %6
  ret void, !dbg !91
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "c-tests/debug-info/line-tables-only.c", directory: ".", checksumkind: CSK_MD5, checksum: "cd728c85b7ea538d27218a447d39211f")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!10 = distinct !DISubprogram(name: "statements", scope: !1, file: !1, line: 5, type: !11, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!11 = !DISubroutineType(types: !12)
!12 = !{}
!13 = !DILocation(line: 6, column: 7, scope: !10)
!14 = !DILocation(line: 7, column: 12, scope: !10)
!15 = !DILocation(line: 7, column: 8, scope: !10)
!16 = !DILocation(line: 7, column: 23, scope: !10)
!17 = !DILocation(line: 7, column: 31, scope: !10)
!18 = !DILocation(line: 7, column: 29, scope: !10)
!19 = !DILocation(line: 7, column: 3, scope: !10)
!20 = !DILocation(line: 8, column: 9, scope: !10)
!21 = !DILocation(line: 8, column: 15, scope: !10)
!22 = !DILocation(line: 9, column: 7, scope: !10)
!23 = !DILocation(line: 11, column: 21, scope: !10)
!24 = !DILocation(line: 11, column: 16, scope: !10)
!25 = !DILocation(line: 11, column: 13, scope: !10)
!26 = !DILocation(line: 8, column: 17, scope: !10)
!27 = !DILocation(line: 7, column: 43, scope: !10)
!28 = distinct !{!28, !19, !29, !30}
!29 = !DILocation(line: 11, column: 26, scope: !10)
!30 = !{!"llvm.loop.mustprogress"}
!31 = !DILocation(line: 12, column: 3, scope: !10)
!32 = !DILocation(line: 13, column: 19, scope: !10)
!33 = !DILocation(line: 13, column: 9, scope: !10)
!34 = !DILocation(line: 13, column: 24, scope: !10)
!35 = distinct !{!35, !31, !34}
!36 = !DILocation(line: 14, column: 3, scope: !10)
!37 = !DILocation(line: 14, column: 15, scope: !10)
!38 = !DILocation(line: 16, column: 19, scope: !10)
!39 = !DILocation(line: 16, column: 27, scope: !10)
!40 = !DILocation(line: 16, column: 25, scope: !10)
!41 = !DILocation(line: 16, column: 10, scope: !10)
!42 = !DILocation(line: 17, column: 14, scope: !10)
!43 = !DILocation(line: 17, column: 11, scope: !10)
!44 = distinct !{!44, !36, !45, !30}
!45 = !DILocation(line: 18, column: 3, scope: !10)
!46 = !DILocation(line: 19, column: 3, scope: !10)
!47 = !DILocation(line: 19, column: 10, scope: !10)
!48 = !DILocation(line: 19, column: 19, scope: !10)
!49 = !DILocation(line: 19, column: 27, scope: !10)
!50 = !DILocation(line: 19, column: 22, scope: !10)
!51 = !DILocation(line: 19, column: 38, scope: !10)
!52 = !DILocation(line: 19, column: 44, scope: !10)
!53 = distinct !{!53, !48, !54, !30}
!54 = !DILocation(line: 19, column: 47, scope: !10)
!55 = distinct !{!55, !46, !54, !30}
!56 = !DILocation(line: 20, column: 3, scope: !10)
!57 = !DILocation(line: 20, column: 10, scope: !10)
!58 = !DILocation(line: 20, column: 19, scope: !10)
!59 = !DILocation(line: 21, column: 3, scope: !10)
!60 = !DILocation(line: 21, column: 10, scope: !10)
!61 = !DILocation(line: 21, column: 19, scope: !10)
!62 = !{i64 552}
!63 = distinct !{!63, !59, !64, !30}
!64 = !DILocation(line: 21, column: 33, scope: !10)
!65 = !DILocation(line: 22, column: 3, scope: !10)
!66 = !DILocation(line: 22, column: 10, scope: !10)
!67 = !DILocation(line: 22, column: 29, scope: !10)
!68 = !DILocation(line: 22, column: 27, scope: !10)
!69 = !DILocation(line: 22, column: 25, scope: !10)
!70 = distinct !{!70, !65, !71, !30}
!71 = !DILocation(line: 22, column: 34, scope: !10)
!72 = !DILocation(line: 23, column: 3, scope: !10)
!73 = !DILocation(line: 23, column: 10, scope: !10)
!74 = distinct !{!74, !72, !75, !30}
!75 = !DILocation(line: 23, column: 19, scope: !10)
!76 = !DILocation(line: 24, column: 11, scope: !10)
!77 = !DILocation(line: 24, column: 3, scope: !10)
!78 = !DILocation(line: 26, column: 11, scope: !10)
!79 = !DILocation(line: 26, column: 5, scope: !10)
!80 = !DILocation(line: 28, column: 5, scope: !10)
!81 = !DILocation(line: 31, column: 12, scope: !10)
!82 = !DILocation(line: 31, column: 5, scope: !10)
!83 = !DILocation(line: 33, column: 3, scope: !10)
!84 = !DILocation(line: 35, column: 10, scope: !10)
!85 = !DILocation(line: 35, column: 3, scope: !10)
!86 = !DILocation(line: 36, column: 1, scope: !10)
!87 = distinct !DISubprogram(name: "ends_in_label", scope: !1, file: !1, line: 38, type: !11, scopeLine: 38, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!88 = !DILocation(line: 39, column: 7, scope: !87)
!89 = !DILocation(line: 39, column: 14, scope: !87)
!90 = !DILocation(line: 40, column: 3, scope: !87)
!91 = !DILocation(line: 42, column: 1, scope: !87)
