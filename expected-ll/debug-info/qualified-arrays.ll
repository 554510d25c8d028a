; ModuleID = 'c-tests/debug-info/qualified-arrays.c'
source_filename = "c-tests/debug-info/qualified-arrays.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.anon = type { [4 x i32] }

@table = dso_local constant [2 x [3 x i32]] zeroinitializer, align 16, !dbg !0
@callback = dso_local global ptr null, align 8, !dbg !5
@holder = dso_local constant %struct.anon zeroinitializer, align 4, !dbg !16
@row = dso_local global [5 x i32] zeroinitializer, align 16, !dbg !26

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @plain(ptr noundef %0) #0 !dbg !44 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !49, !DIExpression(), !50)
  ret void, !dbg !51
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @constant(ptr noundef %0) #0 !dbg !52 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !57, !DIExpression(), !58)
  ret void, !dbg !59
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @both(ptr noundef %0, ptr noundef %1) #0 !dbg !60 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
    #dbg_declare(ptr %3, !71, !DIExpression(), !72)
  store ptr %1, ptr %4, align 8
    #dbg_declare(ptr %4, !73, !DIExpression(), !74)
  ret void, !dbg !75
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @derived() #0 !dbg !76 {
  %1 = alloca ptr, align 8
  %2 = alloca ptr, align 8
  %3 = alloca [5 x i32], align 16
  %4 = alloca [2 x [5 x i32]], align 16
    #dbg_declare(ptr %1, !79, !DIExpression(), !80)
  store ptr @table, ptr %1, align 8, !dbg !80
    #dbg_declare(ptr %2, !81, !DIExpression(), !84)
    #dbg_declare(ptr %3, !85, !DIExpression(), !87)
  call void @llvm.memset.p0.i64(ptr align 16 %3, i8 0, i64 20, i1 false), !dbg !87
    #dbg_declare(ptr %4, !88, !DIExpression(), !91)
  call void @llvm.memset.p0.i64(ptr align 16 %4, i8 0, i64 40, i1 false), !dbg !91
  ret void, !dbg !92
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: write) }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!36, !37, !38, !39, !40, !41, !42}
!llvm.ident = !{!43}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "table", scope: !2, file: !3, line: 10, type: !31, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "c-tests/debug-info/qualified-arrays.c", directory: ".", checksumkind: CSK_MD5, checksum: "6621a4da356c19003e25c52726ec8d11")
!4 = !{!5, !0, !16, !26}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "callback", scope: !2, file: !3, line: 8, type: !7, isLocal: false, isDefinition: true)
!7 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !8, size: 64)
!8 = !DISubroutineType(types: !9)
!9 = !{null, !10}
!10 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 64)
!11 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !12)
!12 = !DICompositeType(tag: DW_TAG_array_type, baseType: !13, size: 96, elements: !14)
!13 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!14 = !{!15}
!15 = !DISubrange(count: 3)
!16 = !DIGlobalVariableExpression(var: !17, expr: !DIExpression())
!17 = distinct !DIGlobalVariable(name: "holder", scope: !2, file: !3, line: 11, type: !18, isLocal: false, isDefinition: true)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = distinct !DICompositeType(tag: DW_TAG_structure_type, file: !3, line: 11, size: 128, elements: !20)
!20 = !{!21}
!21 = !DIDerivedType(tag: DW_TAG_member, name: "row", scope: !19, file: !3, line: 11, baseType: !22, size: 128)
!22 = !DICompositeType(tag: DW_TAG_array_type, baseType: !23, size: 128, elements: !24)
!23 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!24 = !{!25}
!25 = !DISubrange(count: 4)
!26 = !DIGlobalVariableExpression(var: !27, expr: !DIExpression())
!27 = distinct !DIGlobalVariable(name: "row", scope: !2, file: !3, line: 12, type: !28, isLocal: false, isDefinition: true)
!28 = !DICompositeType(tag: DW_TAG_array_type, baseType: !23, size: 160, elements: !29)
!29 = !{!30}
!30 = !DISubrange(count: 5)
!31 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !32)
!32 = !DIDerivedType(tag: DW_TAG_typedef, name: "Matrix", file: !3, line: 3, baseType: !33)
!33 = !DICompositeType(tag: DW_TAG_array_type, baseType: !13, size: 192, elements: !34)
!34 = !{!35, !15}
!35 = !DISubrange(count: 2)
!36 = !{i32 7, !"Dwarf Version", i32 5}
!37 = !{i32 2, !"Debug Info Version", i32 3}
!38 = !{i32 1, !"wchar_size", i32 4}
!39 = !{i32 8, !"PIC Level", i32 2}
!40 = !{i32 7, !"PIE Level", i32 2}
!41 = !{i32 7, !"uwtable", i32 2}
!42 = !{i32 7, !"frame-pointer", i32 2}
!43 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!44 = distinct !DISubprogram(name: "plain", scope: !3, file: !3, line: 5, type: !45, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !48)
!45 = !DISubroutineType(types: !46)
!46 = !{null, !47}
!47 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64)
!48 = !{}
!49 = !DILocalVariable(name: "matrix", arg: 1, scope: !44, file: !3, line: 5, type: !47)
!50 = !DILocation(line: 5, column: 19, scope: !44)
!51 = !DILocation(line: 5, column: 28, scope: !44)
!52 = distinct !DISubprogram(name: "constant", scope: !3, file: !3, line: 6, type: !53, scopeLine: 6, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !48)
!53 = !DISubroutineType(types: !54)
!54 = !{null, !55}
!55 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !56, size: 64)
!56 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !12)
!57 = !DILocalVariable(name: "matrix", arg: 1, scope: !52, file: !3, line: 6, type: !55)
!58 = !DILocation(line: 6, column: 28, scope: !52)
!59 = !DILocation(line: 6, column: 37, scope: !52)
!60 = distinct !DISubprogram(name: "both", scope: !3, file: !3, line: 7, type: !61, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !48)
!61 = !DISubroutineType(types: !62)
!62 = !{null, !63, !68}
!63 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !64, size: 64)
!64 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !65)
!65 = !DICompositeType(tag: DW_TAG_array_type, baseType: !66, size: 384, elements: !67)
!66 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !23)
!67 = !{!15, !25}
!68 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !69, size: 64)
!69 = !DICompositeType(tag: DW_TAG_array_type, baseType: !70, size: 96, elements: !14)
!70 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !13)
!71 = !DILocalVariable(name: "cube", arg: 1, scope: !60, file: !3, line: 7, type: !63)
!72 = !DILocation(line: 7, column: 25, scope: !60)
!73 = !DILocalVariable(name: "spelled", arg: 2, scope: !60, file: !3, line: 7, type: !68)
!74 = !DILocation(line: 7, column: 46, scope: !60)
!75 = !DILocation(line: 7, column: 62, scope: !60)
!76 = distinct !DISubprogram(name: "derived", scope: !3, file: !3, line: 13, type: !77, scopeLine: 13, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !48)
!77 = !DISubroutineType(types: !78)
!78 = !{null}
!79 = !DILocalVariable(name: "first", scope: !76, file: !3, line: 14, type: !55)
!80 = !DILocation(line: 14, column: 15, scope: !76)
!81 = !DILocalVariable(name: "member", scope: !76, file: !3, line: 15, type: !82)
!82 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !83, size: 64)
!83 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !22)
!84 = !DILocation(line: 15, column: 27, scope: !76)
!85 = !DILocalVariable(name: "copy", scope: !76, file: !3, line: 16, type: !86)
!86 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !28)
!87 = !DILocation(line: 16, column: 25, scope: !76)
!88 = !DILocalVariable(name: "copies", scope: !76, file: !3, line: 17, type: !89)
!89 = !DICompositeType(tag: DW_TAG_array_type, baseType: !86, size: 320, elements: !90)
!90 = !{!35}
!91 = !DILocation(line: 17, column: 25, scope: !76)
!92 = !DILocation(line: 18, column: 1, scope: !76)
