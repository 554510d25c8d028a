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
  store i32 0, ptr %4, align 4, !dbg !14
  store i32 0, ptr %5, align 4, !dbg !15
  br label %8, !dbg !16

8:                                                ; preds = %23, %1
  %9 = load i32, ptr %5, align 4, !dbg !17
  %10 = load i32, ptr %3, align 4, !dbg !18
  %11 = icmp slt i32 %9, %10, !dbg !19
  br i1 %11, label %12, label %26, !dbg !20

12:                                               ; preds = %8
  %13 = load i32, ptr %5, align 4, !dbg !21
  %14 = and i32 %13, 1, !dbg !22
  %15 = icmp ne i32 %14, 0, !dbg !22
  br i1 %15, label %16, label %17, !dbg !21

16:                                               ; preds = %12
  br label %23, !dbg !23

17:                                               ; preds = %12
  %18 = load i32, ptr %5, align 4, !dbg !24
  %19 = call i32 @work(i32 noundef %18), !dbg !25
  %20 = load i32, ptr %4, align 4, !dbg !26
  %21 = add nsw i32 %20, %19, !dbg !26
  store i32 %21, ptr %4, align 4, !dbg !26
  br label %22

22:                                               ; preds = %17
  br label %23, !dbg !27

23:                                               ; preds = %22, %16
  %24 = load i32, ptr %5, align 4, !dbg !28
  %25 = add nsw i32 %24, 1, !dbg !28
  store i32 %25, ptr %5, align 4, !dbg !28
  br label %8, !dbg !20, !llvm.loop !29

26:                                               ; preds = %8
  br label %27, !dbg !32

27:                                               ; preds = %33, %26
  %28 = load i32, ptr %4, align 4, !dbg !33
  %29 = add nsw i32 %28, -1, !dbg !33
  store i32 %29, ptr %4, align 4, !dbg !33
  %30 = call i32 @work(i32 noundef %28), !dbg !34
  %31 = icmp ne i32 %30, 0, !dbg !34
  br i1 %31, label %32, label %33, !dbg !34

32:                                               ; preds = %27
  br label %34, !dbg !35

33:                                               ; preds = %27
  br label %27, !dbg !32, !llvm.loop !36

34:                                               ; preds = %32
  br label %35, !dbg !37

35:                                               ; preds = %39, %34
  %36 = load i32, ptr %3, align 4, !dbg !38
  %37 = add nsw i32 %36, -1, !dbg !38
  store i32 %37, ptr %3, align 4, !dbg !38
  %38 = icmp ne i32 %36, 0, !dbg !37
  br i1 %38, label %39, label %49, !dbg !37

39:                                               ; preds = %35
  %40 = load i32, ptr %3, align 4, !dbg !39
  %41 = load i32, ptr %3, align 4, !dbg !40
  %42 = mul nsw i32 %40, %41, !dbg !41
  %43 = sext i32 %42 to i64, !dbg !39
  store i64 %43, ptr %6, align 8, !dbg !42
  %44 = load i64, ptr %6, align 8, !dbg !43
  %45 = load i32, ptr %4, align 4, !dbg !44
  %46 = sext i32 %45 to i64, !dbg !44
  %47 = add nsw i64 %46, %44, !dbg !44
  %48 = trunc i64 %47 to i32, !dbg !44
  store i32 %48, ptr %4, align 4, !dbg !44
  br label %35, !dbg !37, !llvm.loop !45

49:                                               ; preds = %35
  br label %50, !dbg !47

50:                                               ; preds = %60, %49
  %51 = call i32 @work(i32 noundef 1), !dbg !48
  %52 = icmp ne i32 %51, 0, !dbg !47
  br i1 %52, label %53, label %61, !dbg !47

53:                                               ; preds = %50
  br label %54, !dbg !49

54:                                               ; preds = %57, %53
  %55 = load i32, ptr %4, align 4, !dbg !50
  %56 = add nsw i32 %55, 1, !dbg !50
  store i32 %56, ptr %4, align 4, !dbg !50
  br label %57, !dbg !51

57:                                               ; preds = %54
  %58 = load i32, ptr %4, align 4, !dbg !52
  %59 = icmp slt i32 %58, 3, !dbg !53
  br i1 %59, label %54, label %60, !dbg !51, !llvm.loop !54

60:                                               ; preds = %57
  br label %50, !dbg !47, !llvm.loop !56

61:                                               ; preds = %50
  br label %62, !dbg !57

62:                                               ; preds = %61
  %63 = call i32 @work(i32 noundef 2), !dbg !58
  %64 = icmp ne i32 %63, 0, !dbg !57
  br i1 %64, label %65, label %66, !dbg !57

65:                                               ; preds = %62
  br label %85, !dbg !59

66:                                               ; preds = %62
  br label %67, !dbg !60

67:                                               ; preds = %70, %66
  %68 = call i32 @work(i32 noundef 4), !dbg !61
  %69 = icmp ne i32 %68, 0, !dbg !60
  br i1 %69, label %70, label %73, !dbg !60

70:                                               ; preds = %67
  %71 = load i32, ptr %4, align 4, !dbg !62
  %72 = sub nsw i32 0, %71, !dbg !63
  store i32 %72, ptr %4, align 4, !dbg !64
  br label %67, !dbg !60, !llvm.loop !65

73:                                               ; preds = %67
  br label %74, !dbg !67

74:                                               ; preds = %77, %73
  %75 = call i32 @work(i32 noundef 5), !dbg !68
  %76 = icmp ne i32 %75, 0, !dbg !67
  br i1 %76, label %77, label %78, !dbg !67

77:                                               ; preds = %74
  br label %74, !dbg !67, !llvm.loop !69

78:                                               ; preds = %74
  %79 = load i32, ptr %4, align 4, !dbg !71
  switch i32 %79, label %82 [
    i32 1, label %80
    i32 2, label %81
    i32 3, label %81
    i32 4, label %81
  ], !dbg !72

80:                                               ; preds = %78
  store i32 2, ptr %4, align 4, !dbg !73
  br label %81, !dbg !74

81:                                               ; preds = %78, %78, %78, %80
  br label %84, !dbg !75

82:                                               ; preds = %78
  %83 = load i32, ptr %4, align 4, !dbg !76
  store i32 %83, ptr %2, align 4, !dbg !77
  br label %87, !dbg !77

84:                                               ; preds = %81
  br label %85, !dbg !78

85:                                               ; preds = %84, %65
  %86 = load i32, ptr %4, align 4, !dbg !79
  store i32 %86, ptr %2, align 4, !dbg !80
  br label %87, !dbg !80

87:                                               ; preds = %85, %82
  %88 = load i32, ptr %2, align 4, !dbg !81
  ret i32 %88, !dbg !81
}

declare i32 @work(i32 noundef) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @ends_in_label(i32 noundef %0) #0 !dbg !82 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4, !dbg !83
  %4 = icmp ne i32 %3, 0, !dbg !83
  br i1 %4, label %5, label %6, !dbg !83

5:                                                ; preds = %1
  br label %8, !dbg !84

6:                                                ; preds = %1
  %7 = call i32 @work(i32 noundef 0), !dbg !85
  br label %8, !dbg !85

8:                                                ; preds = %5, %6
  ret void, !dbg !86
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "c-tests/debug-info/line-tables-only.c", directory: ".", checksumkind: CSK_MD5, checksum: "0d842f62a3f575cdd45cc0d96a6b73cb")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!10 = distinct !DISubprogram(name: "statements", scope: !11, file: !11, line: 4, type: !12, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!11 = !DIFile(filename: "c-tests/debug-info/statements.h", directory: ".", checksumkind: CSK_MD5, checksum: "7cdfedfd37f90f24c94d1970bedba154")
!12 = !DISubroutineType(types: !13)
!13 = !{}
!14 = !DILocation(line: 5, column: 7, scope: !10)
!15 = !DILocation(line: 6, column: 12, scope: !10)
!16 = !DILocation(line: 6, column: 8, scope: !10)
!17 = !DILocation(line: 6, column: 23, scope: !10)
!18 = !DILocation(line: 6, column: 31, scope: !10)
!19 = !DILocation(line: 6, column: 29, scope: !10)
!20 = !DILocation(line: 6, column: 3, scope: !10)
!21 = !DILocation(line: 7, column: 9, scope: !10)
!22 = !DILocation(line: 7, column: 15, scope: !10)
!23 = !DILocation(line: 8, column: 7, scope: !10)
!24 = !DILocation(line: 10, column: 21, scope: !10)
!25 = !DILocation(line: 10, column: 16, scope: !10)
!26 = !DILocation(line: 10, column: 13, scope: !10)
!27 = !DILocation(line: 7, column: 17, scope: !10)
!28 = !DILocation(line: 6, column: 43, scope: !10)
!29 = distinct !{!29, !20, !30, !31}
!30 = !DILocation(line: 10, column: 26, scope: !10)
!31 = !{!"llvm.loop.mustprogress"}
!32 = !DILocation(line: 11, column: 3, scope: !10)
!33 = !DILocation(line: 12, column: 19, scope: !10)
!34 = !DILocation(line: 12, column: 9, scope: !10)
!35 = !DILocation(line: 12, column: 24, scope: !10)
!36 = distinct !{!36, !32, !35}
!37 = !DILocation(line: 13, column: 3, scope: !10)
!38 = !DILocation(line: 13, column: 15, scope: !10)
!39 = !DILocation(line: 15, column: 19, scope: !10)
!40 = !DILocation(line: 15, column: 27, scope: !10)
!41 = !DILocation(line: 15, column: 25, scope: !10)
!42 = !DILocation(line: 15, column: 10, scope: !10)
!43 = !DILocation(line: 16, column: 14, scope: !10)
!44 = !DILocation(line: 16, column: 11, scope: !10)
!45 = distinct !{!45, !37, !46, !31}
!46 = !DILocation(line: 17, column: 3, scope: !10)
!47 = !DILocation(line: 18, column: 3, scope: !10)
!48 = !DILocation(line: 18, column: 10, scope: !10)
!49 = !DILocation(line: 18, column: 19, scope: !10)
!50 = !DILocation(line: 18, column: 27, scope: !10)
!51 = !DILocation(line: 18, column: 22, scope: !10)
!52 = !DILocation(line: 18, column: 38, scope: !10)
!53 = !DILocation(line: 18, column: 44, scope: !10)
!54 = distinct !{!54, !49, !55, !31}
!55 = !DILocation(line: 18, column: 47, scope: !10)
!56 = distinct !{!56, !47, !55, !31}
!57 = !DILocation(line: 19, column: 3, scope: !10)
!58 = !DILocation(line: 19, column: 10, scope: !10)
!59 = !DILocation(line: 19, column: 19, scope: !10)
!60 = !DILocation(line: 20, column: 3, scope: !10)
!61 = !DILocation(line: 20, column: 10, scope: !10)
!62 = !DILocation(line: 20, column: 29, scope: !10)
!63 = !DILocation(line: 20, column: 27, scope: !10)
!64 = !DILocation(line: 20, column: 25, scope: !10)
!65 = distinct !{!65, !60, !66, !31}
!66 = !DILocation(line: 20, column: 34, scope: !10)
!67 = !DILocation(line: 21, column: 3, scope: !10)
!68 = !DILocation(line: 21, column: 10, scope: !10)
!69 = distinct !{!69, !67, !70, !31}
!70 = !DILocation(line: 21, column: 19, scope: !10)
!71 = !DILocation(line: 22, column: 11, scope: !10)
!72 = !DILocation(line: 22, column: 3, scope: !10)
!73 = !DILocation(line: 24, column: 11, scope: !10)
!74 = !DILocation(line: 24, column: 5, scope: !10)
!75 = !DILocation(line: 26, column: 5, scope: !10)
!76 = !DILocation(line: 29, column: 12, scope: !10)
!77 = !DILocation(line: 29, column: 5, scope: !10)
!78 = !DILocation(line: 31, column: 3, scope: !10)
!79 = !DILocation(line: 33, column: 10, scope: !10)
!80 = !DILocation(line: 33, column: 3, scope: !10)
!81 = !DILocation(line: 34, column: 1, scope: !10)
!82 = distinct !DISubprogram(name: "ends_in_label", scope: !11, file: !11, line: 36, type: !12, scopeLine: 36, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!83 = !DILocation(line: 37, column: 7, scope: !82)
!84 = !DILocation(line: 37, column: 14, scope: !82)
!85 = !DILocation(line: 38, column: 3, scope: !82)
!86 = !DILocation(line: 40, column: 1, scope: !82)
