; ModuleID = 'c-tests/debug-info/enumerations.c'
source_filename = "c-tests/debug-info/enumerations.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.Holder = type { i32 }

@sign = dso_local global i32 0, align 4, !dbg !0
@wide = dso_local global i64 0, align 8, !dbg !35
@fixed = dso_local global i8 0, align 1, !dbg !37
@forward = dso_local global ptr null, align 8, !dbg !39
@holder = dso_local global %struct.Holder zeroinitializer, align 4, !dbg !43

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 !dbg !10 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  ret i32 0, !dbg !53
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!45, !46, !47, !48, !49, !50, !51}
!llvm.ident = !{!52}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "sign", scope: !2, file: !3, line: 4, type: !16, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, enums: !4, globals: !34, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "c-tests/debug-info/enumerations.c", directory: ".", checksumkind: CSK_MD5, checksum: "be9e0567801ca33a8d5b1c628fd65798")
!4 = !{!5, !9, !16, !20, !24, !28}
!5 = !DICompositeType(tag: DW_TAG_enumeration_type, file: !3, line: 8, baseType: !6, size: 32, elements: !7)
!6 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!7 = !{!8}
!8 = !DIEnumerator(name: "ANSWER", value: 42)
!9 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Local", scope: !10, file: !3, line: 12, baseType: !6, size: 32, elements: !14)
!10 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 11, type: !11, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2)
!11 = !DISubroutineType(types: !12)
!12 = !{!13}
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !{!15}
!15 = !DIEnumerator(name: "ZERO", value: 0)
!16 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Signed", file: !3, line: 4, baseType: !13, size: 32, elements: !17)
!17 = !{!18, !19}
!18 = !DIEnumerator(name: "MINUS", value: -1)
!19 = !DIEnumerator(name: "PLUS", value: 1)
!20 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Wide", file: !3, line: 5, baseType: !21, size: 64, elements: !22)
!21 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!22 = !{!23}
!23 = !DIEnumerator(name: "LARGE", value: 18446744073709551615, isUnsigned: true)
!24 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Fixed", file: !3, line: 6, baseType: !25, size: 8, elements: !26)
!25 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!26 = !{!27}
!27 = !DIEnumerator(name: "SMALL", value: 200, isUnsigned: true)
!28 = !DICompositeType(tag: DW_TAG_enumeration_type, scope: !29, file: !3, line: 9, baseType: !6, size: 32, elements: !32)
!29 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Holder", file: !3, line: 9, size: 32, elements: !30)
!30 = !{!31}
!31 = !DIDerivedType(tag: DW_TAG_member, name: "member", scope: !29, file: !3, line: 9, baseType: !28, size: 32)
!32 = !{!33}
!33 = !DIEnumerator(name: "INSIDE", value: 0)
!34 = !{!0, !35, !37, !39, !43}
!35 = !DIGlobalVariableExpression(var: !36, expr: !DIExpression())
!36 = distinct !DIGlobalVariable(name: "wide", scope: !2, file: !3, line: 5, type: !20, isLocal: false, isDefinition: true)
!37 = !DIGlobalVariableExpression(var: !38, expr: !DIExpression())
!38 = distinct !DIGlobalVariable(name: "fixed", scope: !2, file: !3, line: 6, type: !24, isLocal: false, isDefinition: true)
!39 = !DIGlobalVariableExpression(var: !40, expr: !DIExpression())
!40 = distinct !DIGlobalVariable(name: "forward", scope: !2, file: !3, line: 7, type: !41, isLocal: false, isDefinition: true)
!41 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !42, size: 64)
!42 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Forward", file: !3, line: 7, flags: DIFlagFwdDecl)
!43 = !DIGlobalVariableExpression(var: !44, expr: !DIExpression())
!44 = distinct !DIGlobalVariable(name: "holder", scope: !2, file: !3, line: 9, type: !29, isLocal: false, isDefinition: true)
!45 = !{i32 7, !"Dwarf Version", i32 5}
!46 = !{i32 2, !"Debug Info Version", i32 3}
!47 = !{i32 1, !"wchar_size", i32 4}
!48 = !{i32 8, !"PIC Level", i32 2}
!49 = !{i32 7, !"PIE Level", i32 2}
!50 = !{i32 7, !"uwtable", i32 2}
!51 = !{i32 7, !"frame-pointer", i32 2}
!52 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!53 = !DILocation(line: 13, column: 3, scope: !10)
