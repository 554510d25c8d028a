; ModuleID = 'c-tests/debug-info/functions.c'
source_filename = "c-tests/debug-info/functions.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.Large = type { [5 x i64] }
%struct.Pair = type { i32, i32 }
%struct.__va_list_tag = type { i32, i32, ptr, ptr }

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @old_style(i32 noundef %0, double noundef %1) #0 !dbg !10 {
  %3 = alloca i8, align 1
  %4 = alloca float, align 4
  %5 = trunc i32 %0 to i8
  %6 = fptrunc double %1 to float
  store i8 %5, ptr %3, align 1
    #dbg_declare(ptr %3, !17, !DIExpression(), !18)
  store float %6, ptr %4, align 4
    #dbg_declare(ptr %4, !19, !DIExpression(), !20)
  %7 = load i8, ptr %3, align 1, !dbg !21
  %8 = sext i8 %7 to i32, !dbg !21
  %9 = sitofp i32 %8 to float, !dbg !21
  %10 = load float, ptr %4, align 4, !dbg !22
  %11 = fmul float %9, %10, !dbg !23
  %12 = fptosi float %11 to i32, !dbg !21
  ret i32 %12, !dbg !24
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @prototyped_earlier(i32 noundef %0) #0 !dbg !25 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
    #dbg_declare(ptr %2, !28, !DIExpression(), !29)
  %3 = load i32, ptr %2, align 4, !dbg !30
  ret i32 %3, !dbg !31
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @no_parameters() #0 !dbg !32 {
  ret i32 0, !dbg !35
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @other_name() #0 !dbg !36 {
  %1 = alloca [1 x i32], align 4
  store i32 2, ptr %1, align 4, !dbg !37
  %2 = getelementptr inbounds [1 x i32], ptr %1, i64 0, i64 0, !dbg !38
  %3 = call i32 @local(i32 noundef 1, ptr noundef %2, ptr noundef @no_parameters), !dbg !39
  ret i32 %3, !dbg !40
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @local(i32 noundef %0, ptr noundef %1, ptr noundef %2) #0 !dbg !41 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store i32 %0, ptr %4, align 4
    #dbg_declare(ptr %4, !47, !DIExpression(), !48)
  store ptr %1, ptr %5, align 8
    #dbg_declare(ptr %5, !49, !DIExpression(), !50)
  store ptr %2, ptr %6, align 8
    #dbg_declare(ptr %6, !51, !DIExpression(), !52)
  %7 = load i32, ptr %4, align 4, !dbg !53
  %8 = load ptr, ptr %5, align 8, !dbg !54
  %9 = getelementptr inbounds i32, ptr %8, i64 0, !dbg !54
  %10 = load i32, ptr %9, align 4, !dbg !54
  %11 = add nsw i32 %7, %10, !dbg !55
  %12 = load ptr, ptr %6, align 8, !dbg !56
  %13 = call i32 %12(), !dbg !56
  %14 = add nsw i32 %11, %13, !dbg !57
  ret i32 %14, !dbg !58
}

; Function Attrs: noinline noreturn nounwind optnone uwtable
define dso_local void @stop() #1 !dbg !59 {
  br label %1, !dbg !62

1:                                                ; preds = %1, %0
  br label %1, !dbg !63, !llvm.loop !66
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @secret(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  ret i32 %3
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @in_callers_slot(ptr dead_on_unwind noalias writable sret(%struct.Large) align 8 %0, ptr noundef byval(%struct.Large) align 8 %1, i64 %2) #0 !dbg !69 {
  %4 = alloca %struct.Pair, align 4
  store i64 %2, ptr %4, align 4
    #dbg_declare(ptr %1, !83, !DIExpression(), !84)
    #dbg_declare(ptr %4, !85, !DIExpression(), !86)
    #dbg_declare(ptr %0, !87, !DIExpression(), !88)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %0, ptr align 8 %1, i64 40, i1 false), !dbg !89
  %5 = getelementptr inbounds %struct.Pair, ptr %4, i32 0, i32 0, !dbg !90
  %6 = load i32, ptr %5, align 4, !dbg !90
  %7 = sext i32 %6 to i64, !dbg !91
  %8 = getelementptr inbounds %struct.Large, ptr %0, i32 0, i32 0, !dbg !92
  %9 = getelementptr inbounds [5 x i64], ptr %8, i64 0, i64 0, !dbg !93
  store i64 %7, ptr %9, align 8, !dbg !94
  ret void, !dbg !95
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #2

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @variadic(i32 noundef %0, ...) #0 !dbg !96 {
  %2 = alloca i32, align 4
  %3 = alloca [1 x %struct.__va_list_tag], align 16
  store i32 %0, ptr %2, align 4
    #dbg_declare(ptr %2, !99, !DIExpression(), !100)
    #dbg_declare(ptr %3, !101, !DIExpression(), !114)
  %4 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !115
  call void @llvm.va_start.p0(ptr %4), !dbg !115
  %5 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !116
  %6 = getelementptr inbounds %struct.__va_list_tag, ptr %5, i32 0, i32 0, !dbg !116
  %7 = load i32, ptr %6, align 16, !dbg !116
  %8 = icmp ule i32 %7, 40, !dbg !116
  br i1 %8, label %9, label %14, !dbg !116

9:                                                ; preds = %1
  %10 = getelementptr inbounds %struct.__va_list_tag, ptr %5, i32 0, i32 3, !dbg !116
  %11 = load ptr, ptr %10, align 16, !dbg !116
  %12 = getelementptr i8, ptr %11, i32 %7, !dbg !116
  %13 = add i32 %7, 8, !dbg !116
  store i32 %13, ptr %6, align 16, !dbg !116
  br label %18, !dbg !116

14:                                               ; preds = %1
  %15 = getelementptr inbounds %struct.__va_list_tag, ptr %5, i32 0, i32 2, !dbg !116
  %16 = load ptr, ptr %15, align 8, !dbg !116
  %17 = getelementptr i8, ptr %16, i32 8, !dbg !116
  store ptr %17, ptr %15, align 8, !dbg !116
  br label %18, !dbg !116

18:                                               ; preds = %14, %9
  %19 = phi ptr [ %12, %9 ], [ %16, %14 ], !dbg !116
  %20 = load i32, ptr %19, align 4, !dbg !116
  %21 = load i32, ptr %2, align 4, !dbg !117
  %22 = add nsw i32 %21, %20, !dbg !117
  store i32 %22, ptr %2, align 4, !dbg !117
  %23 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !118
  call void @llvm.va_end.p0(ptr %23), !dbg !118
  %24 = load i32, ptr %2, align 4, !dbg !119
  ret i32 %24, !dbg !120
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_start.p0(ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_end.p0(ptr) #3

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { noinline noreturn nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nofree nosync nounwind willreturn }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "c-tests/debug-info/functions.c", directory: ".", checksumkind: CSK_MD5, checksum: "0b0778aec05cacb66613ef5e43acf0fe")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!10 = distinct !DISubprogram(name: "old_style", scope: !1, file: !1, line: 7, type: !11, scopeLine: 7, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !16)
!11 = !DISubroutineType(types: !12)
!12 = !{!13, !14, !15}
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!15 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!16 = !{}
!17 = !DILocalVariable(name: "letter", arg: 1, scope: !10, file: !1, line: 7, type: !14)
!18 = !DILocation(line: 7, column: 35, scope: !10)
!19 = !DILocalVariable(name: "ratio", arg: 2, scope: !10, file: !1, line: 7, type: !15)
!20 = !DILocation(line: 7, column: 49, scope: !10)
!21 = !DILocation(line: 7, column: 65, scope: !10)
!22 = !DILocation(line: 7, column: 74, scope: !10)
!23 = !DILocation(line: 7, column: 72, scope: !10)
!24 = !DILocation(line: 7, column: 58, scope: !10)
!25 = distinct !DISubprogram(name: "prototyped_earlier", scope: !1, file: !1, line: 9, type: !26, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !16)
!26 = !DISubroutineType(types: !27)
!27 = !{!13, !13}
!28 = !DILocalVariable(name: "value", arg: 1, scope: !25, file: !1, line: 9, type: !13)
!29 = !DILocation(line: 9, column: 35, scope: !25)
!30 = !DILocation(line: 9, column: 51, scope: !25)
!31 = !DILocation(line: 9, column: 44, scope: !25)
!32 = distinct !DISubprogram(name: "no_parameters", scope: !1, file: !1, line: 10, type: !33, scopeLine: 10, spFlags: DISPFlagDefinition, unit: !0)
!33 = !DISubroutineType(types: !34)
!34 = !{!13}
!35 = !DILocation(line: 10, column: 23, scope: !32)
!36 = distinct !DISubprogram(name: "renamed", linkageName: "other_name", scope: !1, file: !1, line: 12, type: !33, scopeLine: 12, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!37 = !DILocation(line: 12, column: 44, scope: !36)
!38 = !DILocation(line: 12, column: 37, scope: !36)
!39 = !DILocation(line: 12, column: 28, scope: !36)
!40 = !DILocation(line: 12, column: 21, scope: !36)
!41 = distinct !DISubprogram(name: "local", scope: !1, file: !1, line: 6, type: !42, scopeLine: 6, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, retainedNodes: !16)
!42 = !DISubroutineType(types: !43)
!43 = !{!13, !44, !45, !46}
!44 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !13)
!45 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !13, size: 64)
!46 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !33, size: 64)
!47 = !DILocalVariable(name: "count", arg: 1, scope: !41, file: !1, line: 6, type: !44)
!48 = !DILocation(line: 6, column: 28, scope: !41)
!49 = !DILocalVariable(name: "values", arg: 2, scope: !41, file: !1, line: 6, type: !45)
!50 = !DILocation(line: 6, column: 39, scope: !41)
!51 = !DILocalVariable(name: "callback", arg: 3, scope: !41, file: !1, line: 6, type: !46)
!52 = !DILocation(line: 6, column: 53, scope: !41)
!53 = !DILocation(line: 6, column: 78, scope: !41)
!54 = !DILocation(line: 6, column: 86, scope: !41)
!55 = !DILocation(line: 6, column: 84, scope: !41)
!56 = !DILocation(line: 6, column: 98, scope: !41)
!57 = !DILocation(line: 6, column: 96, scope: !41)
!58 = !DILocation(line: 6, column: 71, scope: !41)
!59 = distinct !DISubprogram(name: "stop", scope: !1, file: !1, line: 13, type: !60, scopeLine: 13, flags: DIFlagPrototyped | DIFlagNoReturn, spFlags: DISPFlagDefinition, unit: !0)
!60 = !DISubroutineType(types: !61)
!61 = !{null}
!62 = !DILocation(line: 13, column: 29, scope: !59)
!63 = !DILocation(line: 13, column: 29, scope: !64)
!64 = distinct !DILexicalBlock(scope: !65, file: !1, line: 13, column: 29)
!65 = distinct !DILexicalBlock(scope: !59, file: !1, line: 13, column: 29)
!66 = distinct !{!66, !67, !68}
!67 = !DILocation(line: 13, column: 29, scope: !65)
!68 = !DILocation(line: 13, column: 38, scope: !65)
!69 = distinct !DISubprogram(name: "in_callers_slot", scope: !1, file: !1, line: 16, type: !70, scopeLine: 16, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !16)
!70 = !DISubroutineType(types: !71)
!71 = !{!72, !72, !79}
!72 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Large", file: !1, line: 3, size: 320, elements: !73)
!73 = !{!74}
!74 = !DIDerivedType(tag: DW_TAG_member, name: "parts", scope: !72, file: !1, line: 3, baseType: !75, size: 320)
!75 = !DICompositeType(tag: DW_TAG_array_type, baseType: !76, size: 320, elements: !77)
!76 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!77 = !{!78}
!78 = !DISubrange(count: 5)
!79 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Pair", file: !1, line: 4, size: 64, elements: !80)
!80 = !{!81, !82}
!81 = !DIDerivedType(tag: DW_TAG_member, name: "first", scope: !79, file: !1, line: 4, baseType: !13, size: 32)
!82 = !DIDerivedType(tag: DW_TAG_member, name: "second", scope: !79, file: !1, line: 4, baseType: !13, size: 32, offset: 32)
!83 = !DILocalVariable(name: "copy", arg: 1, scope: !69, file: !1, line: 16, type: !72)
!84 = !DILocation(line: 16, column: 43, scope: !69)
!85 = !DILocalVariable(name: "pair", arg: 2, scope: !69, file: !1, line: 16, type: !79)
!86 = !DILocation(line: 16, column: 61, scope: !69)
!87 = !DILocalVariable(name: "result", scope: !69, file: !1, line: 17, type: !72)
!88 = !DILocation(line: 17, column: 16, scope: !69)
!89 = !DILocation(line: 17, column: 25, scope: !69)
!90 = !DILocation(line: 18, column: 26, scope: !69)
!91 = !DILocation(line: 18, column: 21, scope: !69)
!92 = !DILocation(line: 18, column: 10, scope: !69)
!93 = !DILocation(line: 18, column: 3, scope: !69)
!94 = !DILocation(line: 18, column: 19, scope: !69)
!95 = !DILocation(line: 19, column: 3, scope: !69)
!96 = distinct !DISubprogram(name: "variadic", scope: !1, file: !1, line: 22, type: !97, scopeLine: 22, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !16)
!97 = !DISubroutineType(types: !98)
!98 = !{!13, !13, null}
!99 = !DILocalVariable(name: "count", arg: 1, scope: !96, file: !1, line: 22, type: !13)
!100 = !DILocation(line: 22, column: 18, scope: !96)
!101 = !DILocalVariable(name: "list", scope: !96, file: !1, line: 23, type: !102)
!102 = !DIDerivedType(tag: DW_TAG_typedef, name: "__builtin_va_list", file: !1, baseType: !103)
!103 = !DICompositeType(tag: DW_TAG_array_type, baseType: !104, size: 192, elements: !112)
!104 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__va_list_tag", size: 192, elements: !105)
!105 = !{!106, !108, !109, !111}
!106 = !DIDerivedType(tag: DW_TAG_member, name: "gp_offset", scope: !104, file: !1, line: 23, baseType: !107, size: 32)
!107 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!108 = !DIDerivedType(tag: DW_TAG_member, name: "fp_offset", scope: !104, file: !1, line: 23, baseType: !107, size: 32, offset: 32)
!109 = !DIDerivedType(tag: DW_TAG_member, name: "overflow_arg_area", scope: !104, file: !1, line: 23, baseType: !110, size: 64, offset: 64)
!110 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!111 = !DIDerivedType(tag: DW_TAG_member, name: "reg_save_area", scope: !104, file: !1, line: 23, baseType: !110, size: 64, offset: 128)
!112 = !{!113}
!113 = !DISubrange(count: 1)
!114 = !DILocation(line: 23, column: 21, scope: !96)
!115 = !DILocation(line: 24, column: 3, scope: !96)
!116 = !DILocation(line: 25, column: 12, scope: !96)
!117 = !DILocation(line: 25, column: 9, scope: !96)
!118 = !DILocation(line: 26, column: 3, scope: !96)
!119 = !DILocation(line: 27, column: 10, scope: !96)
!120 = !DILocation(line: 27, column: 3, scope: !96)
