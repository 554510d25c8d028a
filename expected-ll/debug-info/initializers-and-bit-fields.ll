; ModuleID = 'c-tests/debug-info/initializers-and-bit-fields.c'
source_filename = "c-tests/debug-info/initializers-and-bit-fields.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.Outer = type { %struct.Inner, [2 x i32] }
%struct.Inner = type { i32, i32, i8 }

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @build(i32 noundef %0, i8 noundef signext %1, ptr noundef %2) #0 !dbg !12 {
  %4 = alloca i32, align 4
  %5 = alloca i8, align 1
  %6 = alloca ptr, align 8
  %7 = alloca %struct.Outer, align 4
  %8 = alloca %struct.Outer, align 4
  store i32 %0, ptr %4, align 4
    #dbg_declare(ptr %4, !18, !DIExpression(), !19)
  store i8 %1, ptr %5, align 1
    #dbg_declare(ptr %5, !20, !DIExpression(), !21)
  store ptr %2, ptr %6, align 8
    #dbg_declare(ptr %6, !22, !DIExpression(), !23)
    #dbg_declare(ptr %7, !24, !DIExpression(), !38)
  %9 = getelementptr inbounds %struct.Outer, ptr %7, i32 0, i32 0, !dbg !39
  %10 = getelementptr inbounds %struct.Inner, ptr %9, i32 0, i32 0, !dbg !40
  store i32 0, ptr %10, align 4, !dbg !40
  %11 = getelementptr inbounds %struct.Inner, ptr %9, i32 0, i32 1, !dbg !40
  %12 = load i32, ptr %4, align 4, !dbg !41
  store i32 %12, ptr %11, align 4, !dbg !40
  %13 = getelementptr inbounds %struct.Inner, ptr %9, i32 0, i32 2, !dbg !40
  %14 = load i8, ptr %13, align 4, !dbg !40
  %15 = and i8 %14, -2, !dbg !40
  %16 = or i8 %15, 0, !dbg !40
  store i8 %16, ptr %13, align 4, !dbg !40
  %17 = getelementptr inbounds %struct.Outer, ptr %7, i32 0, i32 1, !dbg !39
  store i32 0, ptr %17, align 4, !dbg !42
  %18 = getelementptr inbounds i32, ptr %17, i64 1, !dbg !42
  %19 = load i32, ptr %4, align 4, !dbg !43
  store i32 %19, ptr %18, align 4, !dbg !42
    #dbg_declare(ptr %8, !44, !DIExpression(), !45)
  %20 = getelementptr inbounds %struct.Outer, ptr %8, i32 0, i32 0, !dbg !46
  %21 = getelementptr inbounds %struct.Inner, ptr %20, i32 0, i32 0, !dbg !47
  %22 = load i32, ptr %4, align 4, !dbg !47
  store i32 %22, ptr %21, align 4, !dbg !47
  %23 = getelementptr inbounds %struct.Inner, ptr %20, i32 0, i32 1, !dbg !47
  store i32 2, ptr %23, align 4, !dbg !47
  %24 = getelementptr inbounds %struct.Inner, ptr %20, i32 0, i32 2, !dbg !47
  %25 = load i8, ptr %24, align 4, !dbg !47
  %26 = and i8 %25, -2, !dbg !47
  %27 = or i8 %26, 1, !dbg !47
  store i8 %27, ptr %24, align 4, !dbg !47
  %28 = getelementptr inbounds %struct.Outer, ptr %8, i32 0, i32 1, !dbg !46
  %29 = load i32, ptr %4, align 4, !dbg !48
  store i32 %29, ptr %28, align 4, !dbg !48
  %30 = getelementptr inbounds i32, ptr %28, i64 1, !dbg !48
  %31 = getelementptr inbounds i32, ptr %28, i64 2, !dbg !48
  br label %32, !dbg !48

32:                                               ; preds = %32, %3
  %33 = phi ptr [ %30, %3 ], [ %34, %32 ], !dbg !48
  store i32 0, ptr %33, align 4, !dbg !48
  %34 = getelementptr inbounds i32, ptr %33, i64 1, !dbg !48
  %35 = icmp eq ptr %34, %31, !dbg !48
  br i1 %35, label %36, label %32, !dbg !48

36:                                               ; preds = %32
  %37 = load i8, ptr %5, align 1, !dbg !49
  %38 = sext i8 %37 to i32, !dbg !50
  %39 = getelementptr inbounds %struct.Outer, ptr %7, i32 0, i32 0, !dbg !51
  %40 = getelementptr inbounds %struct.Inner, ptr %39, i32 0, i32 2, !dbg !52
  %41 = trunc i32 %38 to i8, !dbg !50
  %42 = load i8, ptr %40, align 4, !dbg !50
  %43 = and i8 %41, 1, !dbg !50
  %44 = and i8 %42, -2, !dbg !50
  %45 = or i8 %44, %43, !dbg !50
  store i8 %45, ptr %40, align 4, !dbg !50
  %46 = zext i8 %43 to i32, !dbg !50
  %47 = load i32, ptr %4, align 4, !dbg !53
  switch i32 %47, label %49 [
    i32 1, label %48
  ], !dbg !54

48:                                               ; preds = %36
  br label %49, !dbg !55

49:                                               ; preds = %36, %48
  %50 = getelementptr inbounds %struct.Outer, ptr %8, i32 0, i32 1, !dbg !57
  %51 = getelementptr inbounds [2 x i32], ptr %50, i64 0, i64 0, !dbg !58
  %52 = load i32, ptr %51, align 4, !dbg !58
  %53 = icmp eq ptr %4, null, !dbg !59
  %54 = zext i1 %53 to i32, !dbg !59
  %55 = add nsw i32 %52, %54, !dbg !60
  ret i32 %55, !dbg !61
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4, !5, !6, !7, !8, !9, !10}
!llvm.ident = !{!11}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "c-tests/debug-info/initializers-and-bit-fields.c", directory: ".", checksumkind: CSK_MD5, checksum: "60fa88b1f16d596411f5e9c306d569c5")
!2 = !{!3}
!3 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!4 = !{i32 7, !"Dwarf Version", i32 5}
!5 = !{i32 2, !"Debug Info Version", i32 3}
!6 = !{i32 1, !"wchar_size", i32 4}
!7 = !{i32 8, !"PIC Level", i32 2}
!8 = !{i32 7, !"PIE Level", i32 2}
!9 = !{i32 7, !"uwtable", i32 2}
!10 = !{i32 7, !"frame-pointer", i32 2}
!11 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!12 = distinct !DISubprogram(name: "build", scope: !1, file: !1, line: 6, type: !13, scopeLine: 6, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
!13 = !DISubroutineType(types: !14)
!14 = !{!15, !15, !16, !3}
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!17 = !{}
!18 = !DILocalVariable(name: "value", arg: 1, scope: !12, file: !1, line: 6, type: !15)
!19 = !DILocation(line: 6, column: 15, scope: !12)
!20 = !DILocalVariable(name: "letter", arg: 2, scope: !12, file: !1, line: 6, type: !16)
!21 = !DILocation(line: 6, column: 27, scope: !12)
!22 = !DILocalVariable(name: "pointer", arg: 3, scope: !12, file: !1, line: 6, type: !3)
!23 = !DILocation(line: 6, column: 41, scope: !12)
!24 = !DILocalVariable(name: "designated", scope: !12, file: !1, line: 7, type: !25)
!25 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Outer", file: !1, line: 4, size: 160, elements: !26)
!26 = !{!27, !34}
!27 = !DIDerivedType(tag: DW_TAG_member, name: "inner", scope: !25, file: !1, line: 4, baseType: !28, size: 96)
!28 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Inner", file: !1, line: 3, size: 96, elements: !29)
!29 = !{!30, !31, !32}
!30 = !DIDerivedType(tag: DW_TAG_member, name: "first", scope: !28, file: !1, line: 3, baseType: !15, size: 32)
!31 = !DIDerivedType(tag: DW_TAG_member, name: "second", scope: !28, file: !1, line: 3, baseType: !15, size: 32, offset: 32)
!32 = !DIDerivedType(tag: DW_TAG_member, name: "flag", scope: !28, file: !1, line: 3, baseType: !33, size: 1, offset: 64, flags: DIFlagBitField, extraData: i64 64)
!33 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!34 = !DIDerivedType(tag: DW_TAG_member, name: "list", scope: !25, file: !1, line: 4, baseType: !35, size: 64, offset: 96)
!35 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, size: 64, elements: !36)
!36 = !{!37}
!37 = !DISubrange(count: 2)
!38 = !DILocation(line: 7, column: 16, scope: !12)
!39 = !DILocation(line: 7, column: 29, scope: !12)
!40 = !DILocation(line: 7, column: 36, scope: !12)
!41 = !DILocation(line: 7, column: 46, scope: !12)
!42 = !DILocation(line: 7, column: 58, scope: !12)
!43 = !DILocation(line: 7, column: 64, scope: !12)
!44 = !DILocalVariable(name: "elided", scope: !12, file: !1, line: 8, type: !25)
!45 = !DILocation(line: 8, column: 16, scope: !12)
!46 = !DILocation(line: 8, column: 25, scope: !12)
!47 = !DILocation(line: 8, column: 26, scope: !12)
!48 = !DILocation(line: 8, column: 39, scope: !12)
!49 = !DILocation(line: 9, column: 27, scope: !12)
!50 = !DILocation(line: 9, column: 25, scope: !12)
!51 = !DILocation(line: 9, column: 14, scope: !12)
!52 = !DILocation(line: 9, column: 20, scope: !12)
!53 = !DILocation(line: 10, column: 11, scope: !12)
!54 = !DILocation(line: 10, column: 3, scope: !12)
!55 = !DILocation(line: 11, column: 3, scope: !56)
!56 = distinct !DILexicalBlock(scope: !12, file: !1, line: 10, column: 18)
!57 = !DILocation(line: 13, column: 20, scope: !56)
!58 = !DILocation(line: 13, column: 12, scope: !56)
!59 = !DILocation(line: 13, column: 39, scope: !56)
!60 = !DILocation(line: 13, column: 29, scope: !56)
!61 = !DILocation(line: 13, column: 5, scope: !56)
