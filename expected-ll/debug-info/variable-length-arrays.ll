; ModuleID = 'c-tests/debug-info/variable-length-arrays.c'
source_filename = "c-tests/debug-info/variable-length-arrays.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @sum(i32 noundef %0, i32 noundef %1, ptr noundef %2) #0 !dbg !10 {
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca ptr, align 8
  %13 = alloca i64, align 8
  %14 = alloca i32, align 4
  store i32 %0, ptr %4, align 4
    #dbg_declare(ptr %4, !19, !DIExpression(), !20)
  store i32 %1, ptr %5, align 4
    #dbg_declare(ptr %5, !21, !DIExpression(), !22)
  store ptr %2, ptr %6, align 8
    #dbg_declare(ptr %6, !23, !DIExpression(), !24)
  %15 = load i32, ptr %4, align 4, !dbg !25
  %16 = zext i32 %15 to i64
  %17 = load i32, ptr %5, align 4, !dbg !26
  %18 = zext i32 %17 to i64
  %19 = load i32, ptr %4, align 4, !dbg !27
  %20 = zext i32 %19 to i64, !dbg !28
  %21 = load i32, ptr %5, align 4, !dbg !29
  %22 = zext i32 %21 to i64, !dbg !28
  %23 = call ptr @llvm.stacksave.p0(), !dbg !28
  store ptr %23, ptr %7, align 8, !dbg !28
  %24 = mul nuw i64 %20, 2, !dbg !28
  %25 = mul nuw i64 %24, %22, !dbg !28
  %26 = alloca i32, i64 %25, align 16, !dbg !28
  store i64 %20, ptr %8, align 8, !dbg !28
  store i64 %22, ptr %9, align 8, !dbg !28
    #dbg_declare(ptr %8, !30, !DIExpression(), !32)
    #dbg_declare(ptr %9, !33, !DIExpression(), !32)
    #dbg_declare(ptr %26, !34, !DIExpression(), !40)
  %27 = load i32, ptr %5, align 4, !dbg !41
  %28 = zext i32 %27 to i64, !dbg !42
    #dbg_declare(ptr %10, !43, !DIExpression(), !44)
  %29 = load ptr, ptr %6, align 8, !dbg !45
  store ptr %29, ptr %10, align 8, !dbg !44
    #dbg_declare(ptr %11, !46, !DIExpression(), !48)
  store i32 0, ptr %11, align 4, !dbg !48
  br label %30, !dbg !49

30:                                               ; preds = %54, %3
  %31 = load i32, ptr %11, align 4, !dbg !50
  %32 = load i32, ptr %4, align 4, !dbg !52
  %33 = icmp slt i32 %31, %32, !dbg !53
  br i1 %33, label %34, label %57, !dbg !54

34:                                               ; preds = %30
  %35 = load i32, ptr %11, align 4, !dbg !55
  %36 = add nsw i32 %35, 1, !dbg !57
  %37 = zext i32 %36 to i64, !dbg !58
  %38 = call ptr @llvm.stacksave.p0(), !dbg !58
  store ptr %38, ptr %12, align 8, !dbg !58
  %39 = alloca i8, i64 %37, align 16, !dbg !58
  store i64 %37, ptr %13, align 8, !dbg !58
    #dbg_declare(ptr %13, !59, !DIExpression(), !60)
    #dbg_declare(ptr %39, !61, !DIExpression(), !66)
  %40 = load ptr, ptr %10, align 8, !dbg !67
  %41 = load i32, ptr %11, align 4, !dbg !69
  %42 = sext i32 %41 to i64, !dbg !67
  %43 = mul nsw i64 %42, %28, !dbg !67
  %44 = getelementptr inbounds i32, ptr %40, i64 %43, !dbg !67
  %45 = getelementptr inbounds i32, ptr %44, i64 0, !dbg !67
  %46 = load i32, ptr %45, align 4, !dbg !67
  %47 = icmp ne i32 %46, 0, !dbg !67
  br i1 %47, label %48, label %49, !dbg !70

48:                                               ; preds = %34
  store i32 2, ptr %14, align 4
  br label %50, !dbg !71

49:                                               ; preds = %34
  store i32 0, ptr %14, align 4, !dbg !72
  br label %50, !dbg !72

50:                                               ; preds = %49, %48
  %51 = load ptr, ptr %12, align 8, !dbg !72
  call void @llvm.stackrestore.p0(ptr %51), !dbg !72
  %52 = load i32, ptr %14, align 4
  switch i32 %52, label %66 [
    i32 0, label %53
    i32 2, label %57
  ]

53:                                               ; preds = %50
  br label %54, !dbg !73

54:                                               ; preds = %53
  %55 = load i32, ptr %11, align 4, !dbg !74
  %56 = add nsw i32 %55, 1, !dbg !74
  store i32 %56, ptr %11, align 4, !dbg !74
  br label %30, !dbg !75, !llvm.loop !76

57:                                               ; preds = %50, %30
  %58 = mul nuw i64 2, %22, !dbg !79
  %59 = mul nsw i64 0, %58, !dbg !79
  %60 = getelementptr inbounds i32, ptr %26, i64 %59, !dbg !79
  %61 = mul nsw i64 0, %22, !dbg !79
  %62 = getelementptr inbounds i32, ptr %60, i64 %61, !dbg !79
  %63 = getelementptr inbounds i32, ptr %62, i64 0, !dbg !79
  %64 = load i32, ptr %63, align 4, !dbg !79
  store i32 1, ptr %14, align 4
  %65 = load ptr, ptr %7, align 8, !dbg !80
  call void @llvm.stackrestore.p0(ptr %65), !dbg !80
  ret i32 %64, !dbg !80

66:                                               ; preds = %50
  unreachable
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare ptr @llvm.stacksave.p0() #1

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.stackrestore.p0(ptr) #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "c-tests/debug-info/variable-length-arrays.c", directory: ".", checksumkind: CSK_MD5, checksum: "41d3e1186bfb65243c82dcda17220a4d")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!10 = distinct !DISubprogram(name: "sum", scope: !1, file: !1, line: 3, type: !11, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!11 = !DISubroutineType(types: !12)
!12 = !{!13, !13, !13, !14}
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!15 = !DICompositeType(tag: DW_TAG_array_type, baseType: !13, elements: !16)
!16 = !{!17}
!17 = !DISubrange(count: -1)
!18 = !{}
!19 = !DILocalVariable(name: "rows", arg: 1, scope: !10, file: !1, line: 3, type: !13)
!20 = !DILocation(line: 3, column: 13, scope: !10)
!21 = !DILocalVariable(name: "columns", arg: 2, scope: !10, file: !1, line: 3, type: !13)
!22 = !DILocation(line: 3, column: 23, scope: !10)
!23 = !DILocalVariable(name: "matrix", arg: 3, scope: !10, file: !1, line: 3, type: !14)
!24 = !DILocation(line: 3, column: 36, scope: !10)
!25 = !DILocation(line: 3, column: 43, scope: !10)
!26 = !DILocation(line: 3, column: 49, scope: !10)
!27 = !DILocation(line: 4, column: 12, scope: !10)
!28 = !DILocation(line: 4, column: 3, scope: !10)
!29 = !DILocation(line: 4, column: 21, scope: !10)
!30 = !DILocalVariable(name: "__vla_expr0", scope: !10, type: !31, flags: DIFlagArtificial)
!31 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!32 = !DILocation(line: 0, scope: !10)
!33 = !DILocalVariable(name: "__vla_expr1", scope: !10, type: !31, flags: DIFlagArtificial)
!34 = !DILocalVariable(name: "copy", scope: !10, file: !1, line: 4, type: !35)
!35 = !DICompositeType(tag: DW_TAG_array_type, baseType: !13, elements: !36)
!36 = !{!37, !38, !39}
!37 = !DISubrange(count: !30)
!38 = !DISubrange(count: 2)
!39 = !DISubrange(count: !33)
!40 = !DILocation(line: 4, column: 7, scope: !10)
!41 = !DILocation(line: 5, column: 14, scope: !10)
!42 = !DILocation(line: 5, column: 3, scope: !10)
!43 = !DILocalVariable(name: "row", scope: !10, file: !1, line: 5, type: !14)
!44 = !DILocation(line: 5, column: 9, scope: !10)
!45 = !DILocation(line: 5, column: 25, scope: !10)
!46 = !DILocalVariable(name: "index", scope: !47, file: !1, line: 6, type: !13)
!47 = distinct !DILexicalBlock(scope: !10, file: !1, line: 6, column: 3)
!48 = !DILocation(line: 6, column: 12, scope: !47)
!49 = !DILocation(line: 6, column: 8, scope: !47)
!50 = !DILocation(line: 6, column: 23, scope: !51)
!51 = distinct !DILexicalBlock(scope: !47, file: !1, line: 6, column: 3)
!52 = !DILocation(line: 6, column: 31, scope: !51)
!53 = !DILocation(line: 6, column: 29, scope: !51)
!54 = !DILocation(line: 6, column: 3, scope: !47)
!55 = !DILocation(line: 7, column: 18, scope: !56)
!56 = distinct !DILexicalBlock(scope: !51, file: !1, line: 6, column: 46)
!57 = !DILocation(line: 7, column: 24, scope: !56)
!58 = !DILocation(line: 7, column: 5, scope: !56)
!59 = !DILocalVariable(name: "__vla_expr2", scope: !56, type: !31, flags: DIFlagArtificial)
!60 = !DILocation(line: 0, scope: !56)
!61 = !DILocalVariable(name: "scratch", scope: !56, file: !1, line: 7, type: !62)
!62 = !DICompositeType(tag: DW_TAG_array_type, baseType: !63, elements: !64)
!63 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!64 = !{!65}
!65 = !DISubrange(count: !59)
!66 = !DILocation(line: 7, column: 10, scope: !56)
!67 = !DILocation(line: 8, column: 9, scope: !68)
!68 = distinct !DILexicalBlock(scope: !56, file: !1, line: 8, column: 9)
!69 = !DILocation(line: 8, column: 13, scope: !68)
!70 = !DILocation(line: 8, column: 9, scope: !56)
!71 = !DILocation(line: 8, column: 24, scope: !68)
!72 = !DILocation(line: 9, column: 3, scope: !51)
!73 = !DILocation(line: 9, column: 3, scope: !56)
!74 = !DILocation(line: 6, column: 42, scope: !51)
!75 = !DILocation(line: 6, column: 3, scope: !51)
!76 = distinct !{!76, !54, !77, !78}
!77 = !DILocation(line: 9, column: 3, scope: !47)
!78 = !{!"llvm.loop.mustprogress"}
!79 = !DILocation(line: 10, column: 10, scope: !10)
!80 = !DILocation(line: 11, column: 1, scope: !10)
