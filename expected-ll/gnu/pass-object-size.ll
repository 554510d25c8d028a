; ModuleID = 'c-tests/gnu/pass-object-size.c'
source_filename = "c-tests/gnu/pass-object-size.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.pair = type { [3 x i8], [5 x i8] }

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @room(ptr noundef %0) #0 !dbg !10 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !18, !DIExpression(), !19)
  ret i64 0, !dbg !20
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @elsewhere(ptr noundef %0, i64 noundef %1, ptr noundef %2, i64 noundef %3) #0 !dbg !21 {
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  store ptr %0, ptr %5, align 8
    #dbg_declare(ptr %5, !25, !DIExpression(), !26)
  store i64 %1, ptr %6, align 8
    #dbg_declare(ptr %6, !27, !DIExpression(), !28)
  store ptr %2, ptr %7, align 8
    #dbg_declare(ptr %7, !29, !DIExpression(), !30)
  store i64 %3, ptr %8, align 8
    #dbg_declare(ptr %8, !31, !DIExpression(), !28)
  %9 = load i64, ptr %6, align 8, !dbg !32
  ret i64 %9, !dbg !33
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 !dbg !34 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.pair, align 1
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store i32 0, ptr %1, align 4
    #dbg_declare(ptr %2, !38, !DIExpression(), !49)
    #dbg_declare(ptr %3, !50, !DIExpression(), !51)
  %5 = getelementptr inbounds %struct.pair, ptr %2, i32 0, i32 0, !dbg !52
  %6 = getelementptr inbounds [3 x i8], ptr %5, i64 0, i64 0, !dbg !53
  store ptr %6, ptr %3, align 8, !dbg !51
    #dbg_declare(ptr %4, !54, !DIExpression(), !56)
  store ptr @room, ptr %4, align 8, !dbg !56
  %7 = getelementptr inbounds %struct.pair, ptr %2, i32 0, i32 0, !dbg !57
  %8 = getelementptr inbounds [3 x i8], ptr %7, i64 0, i64 0, !dbg !58
  %9 = call i64 @_ZL4roomPcU17pass_object_size1(ptr noundef %8, i64 noundef 3), !dbg !59
  %10 = icmp eq i64 %9, 3, !dbg !60
  br i1 %10, label %11, label %42, !dbg !61

11:                                               ; preds = %0
  %12 = load ptr, ptr %4, align 8, !dbg !62
  %13 = getelementptr inbounds %struct.pair, ptr %2, i32 0, i32 0, !dbg !63
  %14 = getelementptr inbounds [3 x i8], ptr %13, i64 0, i64 0, !dbg !64
  %15 = call i64 %12(ptr noundef %14), !dbg !62
  %16 = icmp eq i64 %15, 0, !dbg !65
  br i1 %16, label %17, label %42, !dbg !66

17:                                               ; preds = %11
  %18 = getelementptr inbounds %struct.pair, ptr %2, i32 0, i32 0, !dbg !67
  %19 = getelementptr inbounds [3 x i8], ptr %18, i64 0, i64 0, !dbg !68
  %20 = getelementptr inbounds i8, ptr %19, i64 1, !dbg !69
  %21 = load ptr, ptr %3, align 8, !dbg !70
  %22 = call i64 (i32, ptr, i64, ptr, ...) @whole(i32 noundef 0, ptr noundef %20, i64 noundef 7, ptr noundef %21, double noundef 1.000000e+00), !dbg !71
  %23 = icmp eq i64 %22, 14, !dbg !72
  br i1 %23, label %24, label %42, !dbg !73

24:                                               ; preds = %17
  %25 = load ptr, ptr %3, align 8, !dbg !74
  %26 = getelementptr inbounds i8, ptr %25, i32 1, !dbg !74
  store ptr %26, ptr %3, align 8, !dbg !74
  %27 = call i64 @llvm.objectsize.i64.p0(ptr %25, i1 false, i1 true, i1 true), !dbg !75
  %28 = call i64 @dynamic(ptr noundef %25, i64 noundef %27), !dbg !75
  %29 = icmp uge i64 %28, 8, !dbg !76
  br i1 %29, label %30, label %42, !dbg !77

30:                                               ; preds = %24
  %31 = load ptr, ptr %3, align 8, !dbg !78
  %32 = load ptr, ptr %3, align 8, !dbg !79
  %33 = call i64 @llvm.objectsize.i64.p0(ptr %32, i1 true, i1 true, i1 false), !dbg !80
  %34 = call i64 @elsewhere(ptr noundef %31, i64 noundef 0, ptr noundef %32, i64 noundef %33), !dbg !80
  %35 = icmp eq i64 %34, 0, !dbg !81
  br i1 %35, label %36, label %42, !dbg !82

36:                                               ; preds = %30
  %37 = load ptr, ptr %3, align 8, !dbg !83
  %38 = getelementptr inbounds %struct.pair, ptr %2, i32 0, i32 0, !dbg !84
  %39 = getelementptr inbounds [3 x i8], ptr %38, i64 0, i64 0, !dbg !85
  %40 = getelementptr inbounds i8, ptr %39, i64 1, !dbg !86
  %41 = icmp eq ptr %37, %40, !dbg !87
  br label %42

42:                                               ; preds = %36, %30, %24, %17, %11, %0
  %43 = phi i1 [ false, %30 ], [ false, %24 ], [ false, %17 ], [ false, %11 ], [ false, %0 ], [ %41, %36 ], !dbg !88
  %44 = xor i1 %43, true, !dbg !89
  %45 = zext i1 %44 to i32, !dbg !89
  ret i32 %45, !dbg !90
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i64 @_ZL4roomPcU17pass_object_size1(ptr noundef %0, i64 noundef %1) #0 !dbg !91 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
    #dbg_declare(ptr %3, !94, !DIExpression(), !95)
  store i64 %1, ptr %4, align 8
    #dbg_declare(ptr %4, !96, !DIExpression(), !97)
  %5 = load i64, ptr %4, align 8, !dbg !98
  ret i64 %5, !dbg !99
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i64 @whole(i32 noundef %0, ptr noundef %1, i64 noundef %2, ptr noalias noundef nonnull %3, ...) #0 !dbg !100 {
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca ptr, align 8
  store i32 %0, ptr %5, align 4
    #dbg_declare(ptr %5, !106, !DIExpression(), !107)
  store ptr %1, ptr %6, align 8
    #dbg_declare(ptr %6, !108, !DIExpression(), !109)
  store i64 %2, ptr %7, align 8
    #dbg_declare(ptr %7, !110, !DIExpression(), !111)
  store ptr %3, ptr %8, align 8
    #dbg_declare(ptr %8, !112, !DIExpression(), !113)
  %9 = load i64, ptr %7, align 8, !dbg !114
  %10 = load ptr, ptr %6, align 8, !dbg !115
  %11 = load i64, ptr %7, align 8, !dbg !116
  %12 = call i64 @_ZL4roomPcU17pass_object_size1(ptr noundef %10, i64 noundef %11), !dbg !116
  %13 = add i64 %9, %12, !dbg !117
  %14 = load ptr, ptr %6, align 8, !dbg !118
  %15 = call i64 @llvm.objectsize.i64.p0(ptr %14, i1 true, i1 true, i1 false), !dbg !119
  %16 = add i64 %13, %15, !dbg !120
  ret i64 %16, !dbg !121
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i64 @dynamic(ptr noundef %0, i64 noundef %1) #0 !dbg !122 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
    #dbg_declare(ptr %3, !125, !DIExpression(), !126)
  store i64 %1, ptr %4, align 8
    #dbg_declare(ptr %4, !127, !DIExpression(), !128)
  %5 = load i64, ptr %4, align 8, !dbg !129
  ret i64 %5, !dbg !130
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.objectsize.i64.p0(ptr, i1 immarg, i1 immarg, i1 immarg) #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "c-tests/gnu/pass-object-size.c", directory: ".", checksumkind: CSK_MD5, checksum: "7159e1afb19b07c3d10957cfb0694707")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!10 = distinct !DISubprogram(name: "room", scope: !1, file: !1, line: 7, type: !11, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
!11 = !DISubroutineType(types: !12)
!12 = !{!13, !15}
!13 = !DIDerivedType(tag: DW_TAG_typedef, name: "size_t", file: !1, line: 4, baseType: !14)
!14 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!15 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!16 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!17 = !{}
!18 = !DILocalVariable(name: "text", arg: 1, scope: !10, file: !1, line: 7, type: !15)
!19 = !DILocation(line: 7, column: 19, scope: !10)
!20 = !DILocation(line: 7, column: 27, scope: !10)
!21 = distinct !DISubprogram(name: "elsewhere", scope: !1, file: !1, line: 15, type: !22, scopeLine: 15, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
!22 = !DISubroutineType(types: !23)
!23 = !{!13, !24, !14, !24, !14}
!24 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!25 = !DILocalVariable(name: "first", arg: 1, scope: !21, file: !1, line: 15, type: !24)
!26 = !DILocation(line: 15, column: 33, scope: !21)
!27 = !DILocalVariable(arg: 2, scope: !21, type: !14, flags: DIFlagArtificial)
!28 = !DILocation(line: 0, scope: !21)
!29 = !DILocalVariable(name: "second", arg: 3, scope: !21, file: !1, line: 15, type: !24)
!30 = !DILocation(line: 15, column: 55, scope: !21)
!31 = !DILocalVariable(arg: 4, scope: !21, type: !14, flags: DIFlagArtificial)
!32 = !DILocation(line: 15, column: 72, scope: !21)
!33 = !DILocation(line: 15, column: 65, scope: !21)
!34 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 17, type: !35, scopeLine: 17, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
!35 = !DISubroutineType(types: !36)
!36 = !{!37}
!37 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!38 = !DILocalVariable(name: "pair", scope: !34, file: !1, line: 18, type: !39)
!39 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "pair", file: !1, line: 5, size: 64, elements: !40)
!40 = !{!41, !45}
!41 = !DIDerivedType(tag: DW_TAG_member, name: "first", scope: !39, file: !1, line: 5, baseType: !42, size: 24)
!42 = !DICompositeType(tag: DW_TAG_array_type, baseType: !16, size: 24, elements: !43)
!43 = !{!44}
!44 = !DISubrange(count: 3)
!45 = !DIDerivedType(tag: DW_TAG_member, name: "second", scope: !39, file: !1, line: 5, baseType: !46, size: 40, offset: 24)
!46 = !DICompositeType(tag: DW_TAG_array_type, baseType: !16, size: 40, elements: !47)
!47 = !{!48}
!48 = !DISubrange(count: 5)
!49 = !DILocation(line: 18, column: 17, scope: !34)
!50 = !DILocalVariable(name: "unknown", scope: !34, file: !1, line: 19, type: !15)
!51 = !DILocation(line: 19, column: 11, scope: !34)
!52 = !DILocation(line: 19, column: 26, scope: !34)
!53 = !DILocation(line: 19, column: 21, scope: !34)
!54 = !DILocalVariable(name: "plain", scope: !34, file: !1, line: 20, type: !55)
!55 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 64)
!56 = !DILocation(line: 20, column: 14, scope: !34)
!57 = !DILocation(line: 21, column: 24, scope: !34)
!58 = !DILocation(line: 21, column: 19, scope: !34)
!59 = !DILocation(line: 21, column: 14, scope: !34)
!60 = !DILocation(line: 21, column: 31, scope: !34)
!61 = !DILocation(line: 21, column: 36, scope: !34)
!62 = !DILocation(line: 21, column: 39, scope: !34)
!63 = !DILocation(line: 21, column: 50, scope: !34)
!64 = !DILocation(line: 21, column: 45, scope: !34)
!65 = !DILocation(line: 21, column: 57, scope: !34)
!66 = !DILocation(line: 21, column: 62, scope: !34)
!67 = !DILocation(line: 21, column: 79, scope: !34)
!68 = !DILocation(line: 21, column: 74, scope: !34)
!69 = !DILocation(line: 21, column: 85, scope: !34)
!70 = !DILocation(line: 21, column: 90, scope: !34)
!71 = !DILocation(line: 21, column: 65, scope: !34)
!72 = !DILocation(line: 21, column: 104, scope: !34)
!73 = !DILocation(line: 21, column: 110, scope: !34)
!74 = !DILocation(line: 22, column: 29, scope: !34)
!75 = !DILocation(line: 22, column: 14, scope: !34)
!76 = !DILocation(line: 22, column: 33, scope: !34)
!77 = !DILocation(line: 22, column: 38, scope: !34)
!78 = !DILocation(line: 22, column: 51, scope: !34)
!79 = !DILocation(line: 22, column: 60, scope: !34)
!80 = !DILocation(line: 22, column: 41, scope: !34)
!81 = !DILocation(line: 22, column: 69, scope: !34)
!82 = !DILocation(line: 22, column: 74, scope: !34)
!83 = !DILocation(line: 22, column: 77, scope: !34)
!84 = !DILocation(line: 22, column: 93, scope: !34)
!85 = !DILocation(line: 22, column: 88, scope: !34)
!86 = !DILocation(line: 22, column: 99, scope: !34)
!87 = !DILocation(line: 22, column: 85, scope: !34)
!88 = !DILocation(line: 0, scope: !34)
!89 = !DILocation(line: 21, column: 12, scope: !34)
!90 = !DILocation(line: 21, column: 5, scope: !34)
!91 = distinct !DISubprogram(name: "room", linkageName: "_ZL4roomPcU17pass_object_size1", scope: !1, file: !1, line: 8, type: !92, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, retainedNodes: !17)
!92 = !DISubroutineType(types: !93)
!93 = !{!13, !24, !14}
!94 = !DILocalVariable(name: "text", arg: 1, scope: !91, file: !1, line: 8, type: !24)
!95 = !DILocation(line: 8, column: 65, scope: !91)
!96 = !DILocalVariable(arg: 2, scope: !91, type: !14, flags: DIFlagArtificial)
!97 = !DILocation(line: 0, scope: !91)
!98 = !DILocation(line: 8, column: 80, scope: !91)
!99 = !DILocation(line: 8, column: 73, scope: !91)
!100 = distinct !DISubprogram(name: "whole", scope: !1, file: !1, line: 9, type: !101, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, retainedNodes: !17)
!101 = !DISubroutineType(types: !102)
!102 = !{!13, !37, !103, !14, !105, null}
!103 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !104)
!104 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!105 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !15)
!106 = !DILocalVariable(name: "before", arg: 1, scope: !100, file: !1, line: 9, type: !37)
!107 = !DILocation(line: 9, column: 25, scope: !100)
!108 = !DILocalVariable(name: "object", arg: 2, scope: !100, file: !1, line: 9, type: !103)
!109 = !DILocation(line: 9, column: 48, scope: !100)
!110 = !DILocalVariable(arg: 3, scope: !100, type: !14, flags: DIFlagArtificial)
!111 = !DILocation(line: 0, scope: !100)
!112 = !DILocalVariable(name: "after", arg: 4, scope: !100, file: !1, line: 9, type: !105)
!113 = !DILocation(line: 9, column: 71, scope: !100)
!114 = !DILocation(line: 10, column: 12, scope: !100)
!115 = !DILocation(line: 10, column: 52, scope: !100)
!116 = !DILocation(line: 10, column: 47, scope: !100)
!117 = !DILocation(line: 10, column: 45, scope: !100)
!118 = !DILocation(line: 10, column: 84, scope: !100)
!119 = !DILocation(line: 10, column: 62, scope: !100)
!120 = !DILocation(line: 10, column: 60, scope: !100)
!121 = !DILocation(line: 10, column: 5, scope: !100)
!122 = distinct !DISubprogram(name: "dynamic", scope: !1, file: !1, line: 12, type: !123, scopeLine: 12, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, retainedNodes: !17)
!123 = !DISubroutineType(types: !124)
!124 = !{!13, !103, !14}
!125 = !DILocalVariable(name: "object", arg: 1, scope: !122, file: !1, line: 12, type: !103)
!126 = !DILocation(line: 12, column: 35, scope: !122)
!127 = !DILocalVariable(arg: 2, scope: !122, type: !14, flags: DIFlagArtificial)
!128 = !DILocation(line: 0, scope: !122)
!129 = !DILocation(line: 13, column: 12, scope: !122)
!130 = !DILocation(line: 13, column: 5, scope: !122)
