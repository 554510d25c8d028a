; ModuleID = 'c-tests/debug-info/globals.c'
source_filename = "c-tests/debug-info/globals.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [6 x i8] c"hello\00", align 1, !dbg !0
@greeting = dso_local global ptr @.str, align 8, !dbg !7
@__func__.name = private unnamed_addr constant [5 x i8] c"name\00", align 1, !dbg !11
@main.calls = internal global i32 0, align 4, !dbg !17
@main.inner = internal global ptr @.str.1, align 8, !dbg !29
@.str.1 = private unnamed_addr constant [7 x i8] c"hello!\00", align 1, !dbg !24
@folded_and_emitted = internal constant i32 7, align 4, !dbg !39
@hidden = internal global i32 1, align 4, !dbg !54
@tentative = dso_local global i32 0, align 4, !dbg !41
@completed = dso_local global [1 x i32] zeroinitializer, align 4, !dbg !43
@per_thread = dso_local thread_local global i32 0, align 4, !dbg !48
@other_name = dso_local global i32 0, align 4, !dbg !50
@aligned = dso_local global i32 0, align 64, !dbg !52
@secret = dso_local global i32 0, align 4

@second_name = dso_local alias i32, ptr @hidden

; Function Attrs: noinline nounwind optnone uwtable
define dso_local ptr @name() #0 !dbg !66 {
  ret ptr @__func__.name, !dbg !69
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 !dbg !19 {
  %1 = alloca i32, align 4
  %2 = alloca ptr, align 8
  store i32 0, ptr %1, align 4
  %3 = load ptr, ptr @main.inner, align 8, !dbg !70
  %4 = getelementptr inbounds i8, ptr %3, i64 0, !dbg !70
  %5 = load i8, ptr %4, align 1, !dbg !70
  %6 = sext i8 %5 to i32, !dbg !70
  %7 = icmp eq i32 %6, 104, !dbg !72
  %8 = zext i1 %7 to i32, !dbg !72
  %9 = load i32, ptr @main.calls, align 4, !dbg !73
  %10 = add nsw i32 %9, %8, !dbg !73
  store i32 %10, ptr @main.calls, align 4, !dbg !73
    #dbg_declare(ptr %2, !74, !DIExpression(), !76)
  store ptr @folded_and_emitted, ptr %2, align 8, !dbg !76
  %11 = load i32, ptr @hidden, align 4, !dbg !77
  %12 = sitofp i32 %11 to double, !dbg !77
  %13 = fadd double %12, -2.500000e+00, !dbg !78
  %14 = fadd double %13, 7.000000e+00, !dbg !79
  %15 = load ptr, ptr %2, align 8, !dbg !80
  %16 = load i32, ptr %15, align 4, !dbg !81
  %17 = sitofp i32 %16 to double, !dbg !81
  %18 = fsub double %14, %17, !dbg !82
  %19 = load i32, ptr @main.calls, align 4, !dbg !83
  %20 = sitofp i32 %19 to double, !dbg !83
  %21 = fadd double %18, %20, !dbg !84
  %22 = fptosi double %21 to i32, !dbg !77
  ret i32 %22, !dbg !85
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!9}
!llvm.module.flags = !{!58, !59, !60, !61, !62, !63, !64}
!llvm.ident = !{!65}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 14, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "c-tests/debug-info/globals.c", directory: ".", checksumkind: CSK_MD5, checksum: "1df690d68c30e60bbfc6353926c9d9a2")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 48, elements: !5)
!4 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!5 = !{!6}
!6 = !DISubrange(count: 6)
!7 = !DIGlobalVariableExpression(var: !8, expr: !DIExpression())
!8 = distinct !DIGlobalVariable(name: "greeting", scope: !9, file: !2, line: 14, type: !31, isLocal: false, isDefinition: true)
!9 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !10, imports: !56, splitDebugInlining: false, nameTableKind: None)
!10 = !{!0, !7, !11, !17, !24, !29, !32, !35, !39, !41, !43, !48, !50, !52, !54}
!11 = !DIGlobalVariableExpression(var: !12, expr: !DIExpression())
!12 = distinct !DIGlobalVariable(scope: null, file: !2, line: 16, type: !13, isLocal: true, isDefinition: true)
!13 = !DICompositeType(tag: DW_TAG_array_type, baseType: !14, size: 40, elements: !15)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !4)
!15 = !{!16}
!16 = !DISubrange(count: 5)
!17 = !DIGlobalVariableExpression(var: !18, expr: !DIExpression())
!18 = distinct !DIGlobalVariable(name: "calls", scope: !19, file: !2, line: 19, type: !22, isLocal: true, isDefinition: true)
!19 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 18, type: !20, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !9, retainedNodes: !23)
!20 = !DISubroutineType(types: !21)
!21 = !{!22}
!22 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!23 = !{}
!24 = !DIGlobalVariableExpression(var: !25, expr: !DIExpression())
!25 = distinct !DIGlobalVariable(scope: null, file: !2, line: 21, type: !26, isLocal: true, isDefinition: true)
!26 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 56, elements: !27)
!27 = !{!28}
!28 = !DISubrange(count: 7)
!29 = !DIGlobalVariableExpression(var: !30, expr: !DIExpression())
!30 = distinct !DIGlobalVariable(name: "inner", scope: !19, file: !2, line: 21, type: !31, isLocal: true, isDefinition: true)
!31 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!32 = !DIGlobalVariableExpression(var: !33, expr: !DIExpression(DW_OP_constu, 18446744073709551611, DW_OP_stack_value))
!33 = distinct !DIGlobalVariable(name: "folded", scope: !9, file: !2, line: 11, type: !34, isLocal: true, isDefinition: true)
!34 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !22)
!35 = !DIGlobalVariableExpression(var: !36, expr: !DIExpression(DW_OP_constu, 4602678819172646912, DW_OP_stack_value))
!36 = distinct !DIGlobalVariable(name: "ratio", scope: !9, file: !2, line: 12, type: !37, isLocal: true, isDefinition: true)
!37 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !38)
!38 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!39 = !DIGlobalVariableExpression(var: !40, expr: !DIExpression(DW_OP_constu, 7, DW_OP_stack_value))
!40 = distinct !DIGlobalVariable(name: "folded_and_emitted", scope: !9, file: !2, line: 13, type: !34, isLocal: true, isDefinition: true)
!41 = !DIGlobalVariableExpression(var: !42, expr: !DIExpression())
!42 = distinct !DIGlobalVariable(name: "tentative", scope: !9, file: !2, line: 28, type: !22, isLocal: false, isDefinition: true)
!43 = !DIGlobalVariableExpression(var: !44, expr: !DIExpression())
!44 = distinct !DIGlobalVariable(name: "completed", scope: !9, file: !2, line: 4, type: !45, isLocal: false, isDefinition: true)
!45 = !DICompositeType(tag: DW_TAG_array_type, baseType: !22, size: 32, elements: !46)
!46 = !{!47}
!47 = !DISubrange(count: 1)
!48 = !DIGlobalVariableExpression(var: !49, expr: !DIExpression())
!49 = distinct !DIGlobalVariable(name: "per_thread", scope: !9, file: !2, line: 7, type: !22, isLocal: false, isDefinition: true)
!50 = !DIGlobalVariableExpression(var: !51, expr: !DIExpression())
!51 = distinct !DIGlobalVariable(name: "renamed", linkageName: "other_name", scope: !9, file: !2, line: 8, type: !22, isLocal: false, isDefinition: true)
!52 = !DIGlobalVariableExpression(var: !53, expr: !DIExpression())
!53 = distinct !DIGlobalVariable(name: "aligned", scope: !9, file: !2, line: 9, type: !22, isLocal: false, isDefinition: true, align: 512)
!54 = !DIGlobalVariableExpression(var: !55, expr: !DIExpression())
!55 = distinct !DIGlobalVariable(name: "hidden", scope: !9, file: !2, line: 5, type: !22, isLocal: true, isDefinition: true)
!56 = !{!57}
!57 = !DIImportedEntity(tag: DW_TAG_imported_declaration, name: "second_name", scope: !9, entity: !55, file: !2, line: 29)
!58 = !{i32 7, !"Dwarf Version", i32 5}
!59 = !{i32 2, !"Debug Info Version", i32 3}
!60 = !{i32 1, !"wchar_size", i32 4}
!61 = !{i32 8, !"PIC Level", i32 2}
!62 = !{i32 7, !"PIE Level", i32 2}
!63 = !{i32 7, !"uwtable", i32 2}
!64 = !{i32 7, !"frame-pointer", i32 2}
!65 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!66 = distinct !DISubprogram(name: "name", scope: !2, file: !2, line: 16, type: !67, scopeLine: 16, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !9)
!67 = !DISubroutineType(types: !68)
!68 = !{!31}
!69 = !DILocation(line: 16, column: 26, scope: !66)
!70 = !DILocation(line: 22, column: 14, scope: !71)
!71 = distinct !DILexicalBlock(scope: !19, file: !2, line: 20, column: 3)
!72 = !DILocation(line: 22, column: 23, scope: !71)
!73 = !DILocation(line: 22, column: 11, scope: !71)
!74 = !DILocalVariable(name: "address", scope: !19, file: !2, line: 24, type: !75)
!75 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !34, size: 64)
!76 = !DILocation(line: 24, column: 14, scope: !19)
!77 = !DILocation(line: 25, column: 10, scope: !19)
!78 = !DILocation(line: 25, column: 17, scope: !19)
!79 = !DILocation(line: 25, column: 34, scope: !19)
!80 = !DILocation(line: 25, column: 58, scope: !19)
!81 = !DILocation(line: 25, column: 57, scope: !19)
!82 = !DILocation(line: 25, column: 55, scope: !19)
!83 = !DILocation(line: 25, column: 68, scope: !19)
!84 = !DILocation(line: 25, column: 66, scope: !19)
!85 = !DILocation(line: 25, column: 3, scope: !19)
