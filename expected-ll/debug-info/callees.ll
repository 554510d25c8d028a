; ModuleID = 'c-tests/debug-info/callees.c'
source_filename = "c-tests/debug-info/callees.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [9 x i8] c"too long\00", align 1, !dbg !0
@.str.1 = private unnamed_addr constant [3 x i8] c"%d\00", align 1, !dbg !7

; Function Attrs: nounwind uwtable
define dso_local i32 @caller(ptr noundef %0, i64 noundef %1) #0 !dbg !21 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8, !tbaa !31
    #dbg_declare(ptr %3, !29, !DIExpression(), !35)
  store i64 %1, ptr %4, align 8, !tbaa !36
    #dbg_declare(ptr %4, !30, !DIExpression(), !38)
  %5 = load ptr, ptr %3, align 8, !dbg !39, !tbaa !31
  %6 = load i64, ptr %4, align 8, !dbg !41, !tbaa !36
  %7 = call ptr @memchr(ptr noundef %5, i32 noundef 0, i64 noundef %6) #4, !dbg !42
  %8 = icmp ne ptr %7, null, !dbg !42
  br i1 %8, label %10, label %9, !dbg !43

9:                                                ; preds = %2
  call void @fail(ptr noundef @.str) #5, !dbg !44
  unreachable, !dbg !44

10:                                               ; preds = %2
  %11 = load ptr, ptr %3, align 8, !dbg !45, !tbaa !31
  %12 = load i64, ptr %4, align 8, !dbg !46, !tbaa !36
  %13 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr noundef %11, i64 noundef %12, ptr noundef @.str.1, i32 noundef 1) #4, !dbg !47
  %14 = call i32 (...) @unprototyped(), !dbg !48
  %15 = call i32 @defined_later(i32 noundef 1), !dbg !49
  %16 = add nsw i32 %14, %15, !dbg !50
  ret i32 %16, !dbg !51
}

; Function Attrs: nounwind
declare !dbg !52 ptr @memchr(ptr noundef, i32 noundef, i64 noundef) #1

; Function Attrs: noreturn
declare !dbg !59 void @fail(ptr noundef) #2

; Function Attrs: nounwind
declare !dbg !64 i32 @snprintf(ptr noundef, i64 noundef, ptr noundef, ...) #1

declare !dbg !69 i32 @unprototyped(...) #3

; Function Attrs: nounwind uwtable
define dso_local i32 @defined_later(i32 noundef %0) #0 !dbg !72 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !77
    #dbg_declare(ptr %2, !76, !DIExpression(), !79)
  %3 = load i32, ptr %2, align 4, !dbg !80, !tbaa !77
  ret i32 %3, !dbg !81
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { noreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }
attributes #5 = { noreturn }

!llvm.dbg.cu = !{!12}
!llvm.module.flags = !{!14, !15, !16, !17, !18, !19}
!llvm.ident = !{!20}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 10, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "c-tests/debug-info/callees.c", directory: ".", checksumkind: CSK_MD5, checksum: "bcba22bc070d2c80f3ed6e987a816b6b")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 72, elements: !5)
!4 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!5 = !{!6}
!6 = !DISubrange(count: 9)
!7 = !DIGlobalVariableExpression(var: !8, expr: !DIExpression())
!8 = distinct !DIGlobalVariable(scope: null, file: !2, line: 11, type: !9, isLocal: true, isDefinition: true)
!9 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 24, elements: !10)
!10 = !{!11}
!11 = !DISubrange(count: 3)
!12 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !13, splitDebugInlining: false, nameTableKind: None)
!13 = !{!0, !7}
!14 = !{i32 7, !"Dwarf Version", i32 5}
!15 = !{i32 2, !"Debug Info Version", i32 3}
!16 = !{i32 1, !"wchar_size", i32 4}
!17 = !{i32 8, !"PIC Level", i32 2}
!18 = !{i32 7, !"PIE Level", i32 2}
!19 = !{i32 7, !"uwtable", i32 2}
!20 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!21 = distinct !DISubprogram(name: "caller", scope: !2, file: !2, line: 9, type: !22, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !12, retainedNodes: !28)
!22 = !DISubroutineType(types: !23)
!23 = !{!24, !25, !26}
!24 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!25 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
!26 = !DIDerivedType(tag: DW_TAG_typedef, name: "size_t", file: !2, line: 3, baseType: !27)
!27 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!28 = !{!29, !30}
!29 = !DILocalVariable(name: "text", arg: 1, scope: !21, file: !2, line: 9, type: !25)
!30 = !DILocalVariable(name: "size", arg: 2, scope: !21, file: !2, line: 9, type: !26)
!31 = !{!32, !32, i64 0}
!32 = !{!"any pointer", !33, i64 0}
!33 = !{!"omnipotent char", !34, i64 0}
!34 = !{!"Simple C/C++ TBAA"}
!35 = !DILocation(line: 9, column: 18, scope: !21)
!36 = !{!37, !37, i64 0}
!37 = !{!"long", !33, i64 0}
!38 = !DILocation(line: 9, column: 31, scope: !21)
!39 = !DILocation(line: 10, column: 15, scope: !40)
!40 = distinct !DILexicalBlock(scope: !21, file: !2, line: 10, column: 7)
!41 = !DILocation(line: 10, column: 24, scope: !40)
!42 = !DILocation(line: 10, column: 8, scope: !40)
!43 = !DILocation(line: 10, column: 7, scope: !21)
!44 = !DILocation(line: 10, column: 31, scope: !40)
!45 = !DILocation(line: 11, column: 22, scope: !21)
!46 = !DILocation(line: 11, column: 28, scope: !21)
!47 = !DILocation(line: 11, column: 3, scope: !21)
!48 = !DILocation(line: 12, column: 10, scope: !21)
!49 = !DILocation(line: 12, column: 27, scope: !21)
!50 = !DILocation(line: 12, column: 25, scope: !21)
!51 = !DILocation(line: 12, column: 3, scope: !21)
!52 = !DISubprogram(name: "memchr", scope: !2, file: !2, line: 4, type: !53, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!53 = !DISubroutineType(types: !54)
!54 = !{!55, !56, !24, !26}
!55 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!56 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !57)
!57 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !58, size: 64)
!58 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
!59 = !DISubprogram(name: "fail", scope: !2, file: !2, line: 5, type: !60, flags: DIFlagPrototyped | DIFlagNoReturn, spFlags: DISPFlagOptimized)
!60 = !DISubroutineType(types: !61)
!61 = !{null, !62}
!62 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !63, size: 64)
!63 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !4)
!64 = !DISubprogram(name: "__builtin_snprintf", scope: !2, file: !2, line: 11, type: !65, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!65 = !DISubroutineType(types: !66)
!66 = !{!24, !67, !27, !68, null}
!67 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !25)
!68 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !62)
!69 = !DISubprogram(name: "unprototyped", scope: !2, file: !2, line: 6, type: !70, spFlags: DISPFlagOptimized)
!70 = !DISubroutineType(types: !71)
!71 = !{!24}
!72 = distinct !DISubprogram(name: "defined_later", scope: !2, file: !2, line: 15, type: !73, scopeLine: 15, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !12, retainedNodes: !75)
!73 = !DISubroutineType(types: !74)
!74 = !{!24, !24}
!75 = !{!76}
!76 = !DILocalVariable(name: "value", arg: 1, scope: !72, file: !2, line: 15, type: !24)
!77 = !{!78, !78, i64 0}
!78 = !{!"int", !33, i64 0}
!79 = !DILocation(line: 15, column: 23, scope: !72)
!80 = !DILocation(line: 15, column: 39, scope: !72)
!81 = !DILocation(line: 15, column: 32, scope: !72)
