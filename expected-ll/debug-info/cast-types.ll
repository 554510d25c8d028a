; ModuleID = 'c-tests/debug-info/cast-types.c'
source_filename = "c-tests/debug-info/cast-types.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.Header = type { i32 }

@table = dso_local global [2 x ptr] [ptr null, ptr getelementptr (i8, ptr @table, i64 1)], align 16, !dbg !0
@start = dso_local global i64 3, align 8, !dbg !16

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @size_at(ptr noundef %0, i32 noundef %1) #0 !dbg !30 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
    #dbg_declare(ptr %3, !36, !DIExpression(), !37)
  store i32 %1, ptr %4, align 4
    #dbg_declare(ptr %4, !38, !DIExpression(), !39)
  %5 = load i32, ptr %4, align 4, !dbg !40
  %6 = load ptr, ptr %3, align 8, !dbg !41
  %7 = getelementptr inbounds %struct.Header, ptr %6, i32 0, i32 0, !dbg !42
  %8 = load i32, ptr %7, align 4, !dbg !42
  %9 = load i32, ptr %4, align 4, !dbg !43
  %10 = trunc i32 %9 to i16, !dbg !44
  %11 = zext i16 %10 to i32, !dbg !44
  %12 = add nsw i32 %8, %11, !dbg !45
  %13 = sext i32 %12 to i64, !dbg !46
  %14 = add i64 %13, 4, !dbg !47
  %15 = trunc i64 %14 to i32, !dbg !46
  ret i32 %15, !dbg !48
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!22, !23, !24, !25, !26, !27, !28}
!llvm.ident = !{!29}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "table", scope: !2, file: !3, line: 8, type: !18, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !4, globals: !15, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "c-tests/debug-info/cast-types.c", directory: ".", checksumkind: CSK_MD5, checksum: "c1f676ef61b46331f2f00a590e32a336")
!4 = !{!5, !7, !8, !13}
!5 = !DIDerivedType(tag: DW_TAG_typedef, name: "Offset", file: !3, line: 4, baseType: !6)
!6 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!7 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!8 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !9, size: 64)
!9 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Header", file: !3, line: 5, size: 32, elements: !10)
!10 = !{!11}
!11 = !DIDerivedType(tag: DW_TAG_member, name: "size", scope: !9, file: !3, line: 5, baseType: !12, size: 32)
!12 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!13 = !DIDerivedType(tag: DW_TAG_typedef, name: "Half", file: !3, line: 3, baseType: !14)
!14 = !DIBasicType(name: "unsigned short", size: 16, encoding: DW_ATE_unsigned)
!15 = !{!0, !16}
!16 = !DIGlobalVariableExpression(var: !17, expr: !DIExpression())
!17 = distinct !DIGlobalVariable(name: "start", scope: !2, file: !3, line: 9, type: !5, isLocal: false, isDefinition: true)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, size: 128, elements: !20)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!20 = !{!21}
!21 = !DISubrange(count: 2)
!22 = !{i32 7, !"Dwarf Version", i32 5}
!23 = !{i32 2, !"Debug Info Version", i32 3}
!24 = !{i32 1, !"wchar_size", i32 4}
!25 = !{i32 8, !"PIC Level", i32 2}
!26 = !{i32 7, !"PIE Level", i32 2}
!27 = !{i32 7, !"uwtable", i32 2}
!28 = !{i32 7, !"frame-pointer", i32 2}
!29 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!30 = distinct !DISubprogram(name: "size_at", scope: !3, file: !3, line: 11, type: !31, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !35)
!31 = !DISubroutineType(types: !32)
!32 = !{!12, !33, !12}
!33 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !34, size: 64)
!34 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!35 = !{}
!36 = !DILocalVariable(name: "bytes", arg: 1, scope: !30, file: !3, line: 11, type: !33)
!37 = !DILocation(line: 11, column: 19, scope: !30)
!38 = !DILocalVariable(name: "index", arg: 2, scope: !30, file: !3, line: 11, type: !12)
!39 = !DILocation(line: 11, column: 30, scope: !30)
!40 = !DILocation(line: 12, column: 9, scope: !30)
!41 = !DILocation(line: 13, column: 28, scope: !30)
!42 = !DILocation(line: 13, column: 36, scope: !30)
!43 = !DILocation(line: 13, column: 49, scope: !30)
!44 = !DILocation(line: 13, column: 43, scope: !30)
!45 = !DILocation(line: 13, column: 41, scope: !30)
!46 = !DILocation(line: 13, column: 10, scope: !30)
!47 = !DILocation(line: 13, column: 55, scope: !30)
!48 = !DILocation(line: 13, column: 3, scope: !30)
