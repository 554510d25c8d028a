; ModuleID = 'c-tests/options/exceptions-and-inlining.c'
source_filename = "c-tests/options/exceptions-and-inlining.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: noinline optnone uwtable
define dso_local i32 @gains_a_personality() #0 personality ptr @__gcc_personality_v0 !dbg !10 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store i32 1, ptr %1, align 4
    #dbg_declare(ptr %1, !14, !DIExpression(), !19)
    #dbg_declare(ptr %2, !21, !DIExpression(), !22)
  %5 = load i32, ptr %1, align 4, !dbg !23
  store i32 %5, ptr %2, align 4, !dbg !22
  %6 = load i32, ptr %1, align 4, !dbg !24
  %7 = icmp ne i32 %6, 0, !dbg !24
  br i1 %7, label %8, label %11, !dbg !24

8:                                                ; preds = %0
  %9 = invoke i32 @value()
          to label %10 unwind label %12, !dbg !25

10:                                               ; preds = %8
  br label %23, !dbg !24

11:                                               ; preds = %0
  br label %23, !dbg !24

12:                                               ; preds = %8
  %13 = landingpad { ptr, i32 }
          cleanup, !dbg !26
  %14 = extractvalue { ptr, i32 } %13, 0, !dbg !26
  store ptr %14, ptr %3, align 8, !dbg !26
  %15 = extractvalue { ptr, i32 } %13, 1, !dbg !26
  store i32 %15, ptr %4, align 4, !dbg !26
  invoke void @release(ptr noundef %2)
          to label %16 unwind label %21, !dbg !26

16:                                               ; preds = %12
  %17 = load ptr, ptr %3, align 8, !dbg !26
  %18 = load i32, ptr %4, align 4, !dbg !26
  %19 = insertvalue { ptr, i32 } poison, ptr %17, 0, !dbg !26
  %20 = insertvalue { ptr, i32 } %19, i32 %18, 1, !dbg !26
  resume { ptr, i32 } %20, !dbg !26

21:                                               ; preds = %12
  %22 = landingpad { ptr, i32 }
          catch ptr null, !dbg !26
  call void @abort() #2, !dbg !26
  unreachable, !dbg !26

23:                                               ; preds = %10, %11
  %24 = phi i32 [ %9, %10 ], [ 0, %11 ], !dbg !24
  call void @release(ptr noundef %2), !dbg !26
  ret i32 %24, !dbg !27
}

; Function Attrs: noinline optnone uwtable
define dso_local i32 @through_invokes(i32 noundef %0) #0 personality ptr @__gcc_personality_v0 !dbg !28 {
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca ptr, align 8
  %16 = alloca i32, align 4
  store i32 %0, ptr %13, align 4
    #dbg_declare(ptr %13, !29, !DIExpression(), !30)
    #dbg_declare(ptr %14, !31, !DIExpression(), !32)
  store i32 0, ptr %14, align 4, !dbg !32
  %17 = load i32, ptr %13, align 4, !dbg !33
  store i32 %17, ptr %2, align 4
    #dbg_declare(ptr %2, !34, !DIExpression(), !36)
  %18 = load i32, ptr %2, align 4, !dbg !38
  %19 = load i32, ptr %2, align 4, !dbg !39
  %20 = add nsw i32 %18, %19, !dbg !40
  br label %21, !dbg !41

21:                                               ; preds = %1
  invoke void @work()
          to label %22 unwind label %76, !dbg !42

22:                                               ; preds = %21
  call void asm sideeffect "", "~{dirflag},~{fpsr},~{flags}"() #3, !dbg !45, !srcloc !46
  %23 = invoke i32 @value()
          to label %24 unwind label %76, !dbg !47

24:                                               ; preds = %22
  %25 = add nsw i32 %23, 1, !dbg !48
  br label %26, !dbg !49

26:                                               ; preds = %24
  %27 = add nsw i32 %20, %25, !dbg !50
  %28 = load i32, ptr %13, align 4, !dbg !51
  store i32 %28, ptr %5, align 4
    #dbg_declare(ptr %5, !14, !DIExpression(), !52)
    #dbg_declare(ptr %6, !21, !DIExpression(), !54)
  %29 = load i32, ptr %5, align 4, !dbg !55
  store i32 %29, ptr %6, align 4, !dbg !54
  %30 = load i32, ptr %5, align 4, !dbg !56
  %31 = icmp ne i32 %30, 0, !dbg !56
  br i1 %31, label %32, label %35, !dbg !56

32:                                               ; preds = %26
  %33 = invoke i32 @value()
          to label %34 unwind label %38, !dbg !57

34:                                               ; preds = %32
  br label %36, !dbg !56

35:                                               ; preds = %26
  br label %36, !dbg !56

36:                                               ; preds = %35, %34
  %37 = phi i32 [ %33, %34 ], [ 0, %35 ], !dbg !56
  invoke void @release(ptr noundef %6)
          to label %49 unwind label %76, !dbg !58

38:                                               ; preds = %32
  %39 = landingpad { ptr, i32 }
          cleanup, !dbg !58
  %40 = extractvalue { ptr, i32 } %39, 0, !dbg !58
  store ptr %40, ptr %7, align 8, !dbg !58
  %41 = extractvalue { ptr, i32 } %39, 1, !dbg !58
  store i32 %41, ptr %8, align 4, !dbg !58
  invoke void @release(ptr noundef %6)
          to label %42 unwind label %47, !dbg !58

42:                                               ; preds = %38
  %43 = load ptr, ptr %7, align 8, !dbg !58
  %44 = load i32, ptr %8, align 4, !dbg !58
  %45 = insertvalue { ptr, i32 } poison, ptr %43, 0, !dbg !58
  %46 = insertvalue { ptr, i32 } %45, i32 %44, 1, !dbg !58
  br label %78

47:                                               ; preds = %38
  %48 = landingpad { ptr, i32 }
          cleanup
          catch ptr null, !dbg !58
  call void @abort() #2, !dbg !58
  unreachable, !dbg !58

49:                                               ; preds = %36
  br label %50, !dbg !58

50:                                               ; preds = %49
  %51 = add nsw i32 %27, %37, !dbg !59
  store i32 2, ptr %9, align 4
    #dbg_declare(ptr %9, !14, !DIExpression(), !60)
    #dbg_declare(ptr %10, !21, !DIExpression(), !62)
  %52 = load i32, ptr %9, align 4, !dbg !63
  store i32 %52, ptr %10, align 4, !dbg !62
  %53 = load i32, ptr %9, align 4, !dbg !64
  %54 = icmp ne i32 %53, 0, !dbg !64
  br i1 %54, label %55, label %58, !dbg !64

55:                                               ; preds = %50
  %56 = invoke i32 @value()
          to label %57 unwind label %61, !dbg !65

57:                                               ; preds = %55
  br label %59, !dbg !64

58:                                               ; preds = %50
  br label %59, !dbg !64

59:                                               ; preds = %58, %57
  %60 = phi i32 [ %56, %57 ], [ 0, %58 ], !dbg !64
  invoke void @release(ptr noundef %10)
          to label %72 unwind label %76, !dbg !66

61:                                               ; preds = %55
  %62 = landingpad { ptr, i32 }
          cleanup, !dbg !66
  %63 = extractvalue { ptr, i32 } %62, 0, !dbg !66
  store ptr %63, ptr %11, align 8, !dbg !66
  %64 = extractvalue { ptr, i32 } %62, 1, !dbg !66
  store i32 %64, ptr %12, align 4, !dbg !66
  invoke void @release(ptr noundef %10)
          to label %65 unwind label %70, !dbg !66

65:                                               ; preds = %61
  %66 = load ptr, ptr %11, align 8, !dbg !66
  %67 = load i32, ptr %12, align 4, !dbg !66
  %68 = insertvalue { ptr, i32 } poison, ptr %66, 0, !dbg !66
  %69 = insertvalue { ptr, i32 } %68, i32 %67, 1, !dbg !66
  br label %80

70:                                               ; preds = %61
  %71 = landingpad { ptr, i32 }
          cleanup
          catch ptr null, !dbg !66
  call void @abort() #2, !dbg !66
  unreachable, !dbg !66

72:                                               ; preds = %59
  br label %73, !dbg !66

73:                                               ; preds = %72
  %74 = add nsw i32 %51, %60, !dbg !67
  store ptr %14, ptr %3, align 8
    #dbg_declare(ptr %3, !68, !DIExpression(), !73)
  %75 = load ptr, ptr %3, align 8, !dbg !75
  call void @release(ptr noundef %75), !dbg !76
  ret i32 %74, !dbg !77

76:                                               ; preds = %22, %21, %36, %59
  %77 = landingpad { ptr, i32 }
          cleanup, !dbg !77
  br label %78, !dbg !77

78:                                               ; preds = %42, %76
  %79 = phi { ptr, i32 } [ %77, %76 ], [ %46, %42 ]
  br label %80, !dbg !77

80:                                               ; preds = %65, %78
  %81 = phi { ptr, i32 } [ %79, %78 ], [ %69, %65 ]
  %82 = extractvalue { ptr, i32 } %81, 0, !dbg !77
  store ptr %82, ptr %15, align 8, !dbg !77
  %83 = extractvalue { ptr, i32 } %81, 1, !dbg !77
  store i32 %83, ptr %16, align 4, !dbg !77
  store ptr %14, ptr %4, align 8
    #dbg_declare(ptr %4, !68, !DIExpression(), !78)
  %84 = load ptr, ptr %4, align 8, !dbg !80
  invoke void @release(ptr noundef %84)
          to label %85 unwind label %92, !dbg !81

85:                                               ; preds = %80
  br label %86, !dbg !82

86:                                               ; preds = %85
  br label %87, !dbg !77

87:                                               ; preds = %86
  %88 = load ptr, ptr %15, align 8, !dbg !77
  %89 = load i32, ptr %16, align 4, !dbg !77
  %90 = insertvalue { ptr, i32 } poison, ptr %88, 0, !dbg !77
  %91 = insertvalue { ptr, i32 } %90, i32 %89, 1, !dbg !77
  resume { ptr, i32 } %91, !dbg !77

92:                                               ; preds = %80
  %93 = landingpad { ptr, i32 }
          catch ptr null, !dbg !77
  call void @abort() #2, !dbg !77
  unreachable, !dbg !77
}

declare i32 @__gcc_personality_v0(...)

declare void @abort()

declare void @release(ptr noundef) #1

declare i32 @value() #1

declare void @work() #1

attributes #0 = { noinline optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { noreturn nounwind }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "c-tests/options/exceptions-and-inlining.c", directory: ".", checksumkind: CSK_MD5, checksum: "30defd36560ce4a5b72c82d9f6722159")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!10 = distinct !DISubprogram(name: "gains_a_personality", scope: !1, file: !1, line: 15, type: !11, scopeLine: 15, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!11 = !DISubroutineType(types: !12)
!12 = !{!13}
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !DILocalVariable(name: "n", arg: 1, scope: !15, file: !1, line: 10, type: !13)
!15 = distinct !DISubprogram(name: "guards", scope: !1, file: !1, line: 10, type: !16, scopeLine: 10, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, retainedNodes: !18)
!16 = !DISubroutineType(types: !17)
!17 = !{!13, !13}
!18 = !{}
!19 = !DILocation(line: 10, column: 23, scope: !15, inlinedAt: !20)
!20 = distinct !DILocation(line: 15, column: 40, scope: !10)
!21 = !DILocalVariable(name: "inner", scope: !15, file: !1, line: 11, type: !13)
!22 = !DILocation(line: 11, column: 9, scope: !15, inlinedAt: !20)
!23 = !DILocation(line: 11, column: 51, scope: !15, inlinedAt: !20)
!24 = !DILocation(line: 12, column: 12, scope: !15, inlinedAt: !20)
!25 = !DILocation(line: 12, column: 16, scope: !15, inlinedAt: !20)
!26 = !DILocation(line: 13, column: 1, scope: !15, inlinedAt: !20)
!27 = !DILocation(line: 15, column: 33, scope: !10)
!28 = distinct !DISubprogram(name: "through_invokes", scope: !1, file: !1, line: 17, type: !16, scopeLine: 17, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!29 = !DILocalVariable(name: "n", arg: 1, scope: !28, file: !1, line: 17, type: !13)
!30 = !DILocation(line: 17, column: 25, scope: !28)
!31 = !DILocalVariable(name: "outer", scope: !28, file: !1, line: 18, type: !13)
!32 = !DILocation(line: 18, column: 9, scope: !28)
!33 = !DILocation(line: 19, column: 18, scope: !28)
!34 = !DILocalVariable(name: "n", arg: 1, scope: !35, file: !1, line: 7, type: !13)
!35 = distinct !DISubprogram(name: "twice", scope: !1, file: !1, line: 7, type: !16, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, retainedNodes: !18)
!36 = !DILocation(line: 7, column: 22, scope: !35, inlinedAt: !37)
!37 = distinct !DILocation(line: 19, column: 12, scope: !28)
!38 = !DILocation(line: 7, column: 34, scope: !35, inlinedAt: !37)
!39 = !DILocation(line: 7, column: 38, scope: !35, inlinedAt: !37)
!40 = !DILocation(line: 7, column: 36, scope: !35, inlinedAt: !37)
!41 = !DILocation(line: 7, column: 27, scope: !35, inlinedAt: !37)
!42 = !DILocation(line: 8, column: 26, scope: !43, inlinedAt: !44)
!43 = distinct !DISubprogram(name: "calls", scope: !1, file: !1, line: 8, type: !11, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!44 = distinct !DILocation(line: 19, column: 23, scope: !28)
!45 = !DILocation(line: 8, column: 34, scope: !43, inlinedAt: !44)
!46 = !{i64 365}
!47 = !DILocation(line: 8, column: 54, scope: !43, inlinedAt: !44)
!48 = !DILocation(line: 8, column: 62, scope: !43, inlinedAt: !44)
!49 = !DILocation(line: 8, column: 47, scope: !43, inlinedAt: !44)
!50 = !DILocation(line: 19, column: 21, scope: !28)
!51 = !DILocation(line: 19, column: 40, scope: !28)
!52 = !DILocation(line: 10, column: 23, scope: !15, inlinedAt: !53)
!53 = distinct !DILocation(line: 19, column: 33, scope: !28)
!54 = !DILocation(line: 11, column: 9, scope: !15, inlinedAt: !53)
!55 = !DILocation(line: 11, column: 51, scope: !15, inlinedAt: !53)
!56 = !DILocation(line: 12, column: 12, scope: !15, inlinedAt: !53)
!57 = !DILocation(line: 12, column: 16, scope: !15, inlinedAt: !53)
!58 = !DILocation(line: 13, column: 1, scope: !15, inlinedAt: !53)
!59 = !DILocation(line: 19, column: 31, scope: !28)
!60 = !DILocation(line: 10, column: 23, scope: !15, inlinedAt: !61)
!61 = distinct !DILocation(line: 19, column: 45, scope: !28)
!62 = !DILocation(line: 11, column: 9, scope: !15, inlinedAt: !61)
!63 = !DILocation(line: 11, column: 51, scope: !15, inlinedAt: !61)
!64 = !DILocation(line: 12, column: 12, scope: !15, inlinedAt: !61)
!65 = !DILocation(line: 12, column: 16, scope: !15, inlinedAt: !61)
!66 = !DILocation(line: 13, column: 1, scope: !15, inlinedAt: !61)
!67 = !DILocation(line: 19, column: 43, scope: !28)
!68 = !DILocalVariable(name: "p", arg: 1, scope: !69, file: !1, line: 9, type: !72)
!69 = distinct !DISubprogram(name: "done", scope: !1, file: !1, line: 9, type: !70, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, retainedNodes: !18)
!70 = !DISubroutineType(types: !71)
!71 = !{null, !72}
!72 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !13, size: 64)
!73 = !DILocation(line: 9, column: 23, scope: !69, inlinedAt: !74)
!74 = distinct !DILocation(line: 20, column: 1, scope: !28)
!75 = !DILocation(line: 9, column: 36, scope: !69, inlinedAt: !74)
!76 = !DILocation(line: 9, column: 28, scope: !69, inlinedAt: !74)
!77 = !DILocation(line: 20, column: 1, scope: !28)
!78 = !DILocation(line: 9, column: 23, scope: !69, inlinedAt: !79)
!79 = distinct !DILocation(line: 20, column: 1, scope: !28)
!80 = !DILocation(line: 9, column: 36, scope: !69, inlinedAt: !79)
!81 = !DILocation(line: 9, column: 28, scope: !69, inlinedAt: !79)
!82 = !DILocation(line: 9, column: 40, scope: !69, inlinedAt: !79)
