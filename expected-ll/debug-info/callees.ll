; ModuleID = 'c-tests/debug-info/callees.c'
source_filename = "c-tests/debug-info/callees.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [9 x i8] c"too long\00", align 1, !dbg !0

; Function Attrs: nounwind uwtable
define dso_local i32 @caller(ptr noundef %0, i64 noundef %1) #0 !dbg !16 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8, !tbaa !26
    #dbg_declare(ptr %3, !24, !DIExpression(), !30)
  store i64 %1, ptr %4, align 8, !tbaa !31
    #dbg_declare(ptr %4, !25, !DIExpression(), !33)
  %5 = load ptr, ptr %3, align 8, !dbg !34, !tbaa !26
  %6 = load i64, ptr %4, align 8, !dbg !36, !tbaa !31
  %7 = call ptr @memchr(ptr noundef %5, i32 noundef 0, i64 noundef %6) #4, !dbg !37
  %8 = icmp ne ptr %7, null, !dbg !37
  br i1 %8, label %10, label %9, !dbg !38

9:                                                ; preds = %2
  call void @fail(ptr noundef @.str) #5, !dbg !39
  unreachable, !dbg !39

10:                                               ; preds = %2
  %11 = load ptr, ptr %3, align 8, !dbg !40, !tbaa !26
  %12 = call i64 @strlen(ptr noundef %11) #4, !dbg !41
  store i64 %12, ptr %4, align 8, !dbg !42, !tbaa !31
  %13 = call i32 (...) @unprototyped(), !dbg !43
  %14 = call i32 @defined_later(i32 noundef 1), !dbg !44
  %15 = add nsw i32 %13, %14, !dbg !45
  ret i32 %15, !dbg !46
}

; Function Attrs: nounwind
declare !dbg !47 ptr @memchr(ptr noundef, i32 noundef, i64 noundef) #1

; Function Attrs: noreturn
declare !dbg !54 void @fail(ptr noundef) #2

; Function Attrs: nounwind
declare !dbg !59 i64 @strlen(ptr noundef) #1

declare !dbg !62 i32 @unprototyped(...) #3

; Function Attrs: nounwind uwtable
define dso_local i32 @defined_later(i32 noundef %0) #0 !dbg !65 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !70
    #dbg_declare(ptr %2, !69, !DIExpression(), !72)
  %3 = load i32, ptr %2, align 4, !dbg !73, !tbaa !70
  ret i32 %3, !dbg !74
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { noreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }
attributes #5 = { noreturn }

!llvm.dbg.cu = !{!7}
!llvm.module.flags = !{!9, !10, !11, !12, !13, !14}
!llvm.ident = !{!15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 10, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "c-tests/debug-info/callees.c", directory: ".", checksumkind: CSK_MD5, checksum: "51a2f01b7f16fd32cbe206817f5de156")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 72, elements: !5)
!4 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!5 = !{!6}
!6 = !DISubrange(count: 9)
!7 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !8, splitDebugInlining: false, nameTableKind: None)
!8 = !{!0}
!9 = !{i32 7, !"Dwarf Version", i32 5}
!10 = !{i32 2, !"Debug Info Version", i32 3}
!11 = !{i32 1, !"wchar_size", i32 4}
!12 = !{i32 8, !"PIC Level", i32 2}
!13 = !{i32 7, !"PIE Level", i32 2}
!14 = !{i32 7, !"uwtable", i32 2}
!15 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!16 = distinct !DISubprogram(name: "caller", scope: !2, file: !2, line: 9, type: !17, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !7, retainedNodes: !23)
!17 = !DISubroutineType(types: !18)
!18 = !{!19, !20, !21}
!19 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
!21 = !DIDerivedType(tag: DW_TAG_typedef, name: "size_t", file: !2, line: 3, baseType: !22)
!22 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!23 = !{!24, !25}
!24 = !DILocalVariable(name: "text", arg: 1, scope: !16, file: !2, line: 9, type: !20)
!25 = !DILocalVariable(name: "size", arg: 2, scope: !16, file: !2, line: 9, type: !21)
!26 = !{!27, !27, i64 0}
!27 = !{!"any pointer", !28, i64 0}
!28 = !{!"omnipotent char", !29, i64 0}
!29 = !{!"Simple C/C++ TBAA"}
!30 = !DILocation(line: 9, column: 18, scope: !16)
!31 = !{!32, !32, i64 0}
!32 = !{!"long", !28, i64 0}
!33 = !DILocation(line: 9, column: 31, scope: !16)
!34 = !DILocation(line: 10, column: 15, scope: !35)
!35 = distinct !DILexicalBlock(scope: !16, file: !2, line: 10, column: 7)
!36 = !DILocation(line: 10, column: 24, scope: !35)
!37 = !DILocation(line: 10, column: 8, scope: !35)
!38 = !DILocation(line: 10, column: 7, scope: !16)
!39 = !DILocation(line: 10, column: 31, scope: !35)
!40 = !DILocation(line: 11, column: 27, scope: !16)
!41 = !DILocation(line: 11, column: 10, scope: !16)
!42 = !DILocation(line: 11, column: 8, scope: !16)
!43 = !DILocation(line: 12, column: 10, scope: !16)
!44 = !DILocation(line: 12, column: 27, scope: !16)
!45 = !DILocation(line: 12, column: 25, scope: !16)
!46 = !DILocation(line: 12, column: 3, scope: !16)
!47 = !DISubprogram(name: "memchr", scope: !2, file: !2, line: 4, type: !48, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!48 = !DISubroutineType(types: !49)
!49 = !{!50, !51, !19, !21}
!50 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!51 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !52)
!52 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !53, size: 64)
!53 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
!54 = !DISubprogram(name: "fail", scope: !2, file: !2, line: 5, type: !55, flags: DIFlagPrototyped | DIFlagNoReturn, spFlags: DISPFlagOptimized)
!55 = !DISubroutineType(types: !56)
!56 = !{null, !57}
!57 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !58, size: 64)
!58 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !4)
!59 = !DISubprogram(name: "__builtin_strlen", scope: !2, file: !2, line: 11, type: !60, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!60 = !DISubroutineType(types: !61)
!61 = !{!22, !57}
!62 = !DISubprogram(name: "unprototyped", scope: !2, file: !2, line: 6, type: !63, spFlags: DISPFlagOptimized)
!63 = !DISubroutineType(types: !64)
!64 = !{!19}
!65 = distinct !DISubprogram(name: "defined_later", scope: !2, file: !2, line: 15, type: !66, scopeLine: 15, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !7, retainedNodes: !68)
!66 = !DISubroutineType(types: !67)
!67 = !{!19, !19}
!68 = !{!69}
!69 = !DILocalVariable(name: "value", arg: 1, scope: !65, file: !2, line: 15, type: !19)
!70 = !{!71, !71, i64 0}
!71 = !{!"int", !28, i64 0}
!72 = !DILocation(line: 15, column: 23, scope: !65)
!73 = !DILocation(line: 15, column: 39, scope: !65)
!74 = !DILocation(line: 15, column: 32, scope: !65)
