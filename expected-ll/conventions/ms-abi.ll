; ModuleID = 'c-tests/conventions/ms-abi.c'
source_filename = "c-tests/conventions/ms-abi.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.pair = type { i64, i64 }
%struct.small = type { i32, i32 }

@__const.main.pair = private unnamed_addr constant %struct.pair { i64 1, i64 2 }, align 8

; Function Attrs: noinline nounwind optnone uwtable
define dso_local win64cc i64 @sum(ptr noundef %0, i64 %1, i8 noundef %2, i32 noundef %3, ...) #0 !dbg !10 {
  %5 = alloca %struct.small, align 4
  %6 = alloca ptr, align 8
  %7 = alloca i8, align 1
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca i64, align 8
  %12 = alloca %struct.pair, align 8
  %13 = alloca %struct.pair, align 8
  store i64 %1, ptr %5, align 4
  store ptr %0, ptr %6, align 8
    #dbg_declare(ptr %6, !25, !DIExpression(DW_OP_deref), !26)
    #dbg_declare(ptr %5, !27, !DIExpression(), !28)
  store i8 %2, ptr %7, align 1
    #dbg_declare(ptr %7, !29, !DIExpression(), !30)
  store i32 %3, ptr %8, align 4
    #dbg_declare(ptr %8, !31, !DIExpression(), !32)
    #dbg_declare(ptr %9, !33, !DIExpression(), !36)
    #dbg_declare(ptr %10, !37, !DIExpression(), !38)
  call void @llvm.va_start.p0(ptr %9), !dbg !39
  %14 = load ptr, ptr %9, align 8, !dbg !40
  store ptr %14, ptr %10, align 8, !dbg !40
    #dbg_declare(ptr %11, !41, !DIExpression(), !42)
  %15 = getelementptr inbounds %struct.pair, ptr %0, i32 0, i32 1, !dbg !43
  %16 = load i64, ptr %15, align 8, !dbg !43
  %17 = getelementptr inbounds %struct.small, ptr %5, i32 0, i32 1, !dbg !44
  %18 = load i32, ptr %17, align 4, !dbg !44
  %19 = sext i32 %18 to i64, !dbg !45
  %20 = add nsw i64 %16, %19, !dbg !46
  %21 = load i8, ptr %7, align 1, !dbg !47
  %22 = sext i8 %21 to i64, !dbg !47
  %23 = add nsw i64 %20, %22, !dbg !48
  %24 = load ptr, ptr %9, align 8, !dbg !49
  %25 = getelementptr inbounds i8, ptr %24, i64 8, !dbg !49
  store ptr %25, ptr %9, align 8, !dbg !49
  %26 = load ptr, ptr %24, align 8, !dbg !49
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %12, ptr align 8 %26, i64 16, i1 false), !dbg !49
  %27 = getelementptr inbounds %struct.pair, ptr %12, i32 0, i32 0, !dbg !50
  %28 = load i64, ptr %27, align 8, !dbg !50
  %29 = add nsw i64 %23, %28, !dbg !51
  store i64 %29, ptr %11, align 8, !dbg !42
  %30 = load ptr, ptr %9, align 8, !dbg !52
  %31 = getelementptr inbounds i8, ptr %30, i64 8, !dbg !52
  store ptr %31, ptr %9, align 8, !dbg !52
  %32 = load double, ptr %30, align 8, !dbg !52
  %33 = load ptr, ptr %9, align 8, !dbg !53
  %34 = getelementptr inbounds i8, ptr %33, i64 8, !dbg !53
  store ptr %34, ptr %9, align 8, !dbg !53
  %35 = load i32, ptr %33, align 8, !dbg !53
  %36 = sitofp i32 %35 to double, !dbg !53
  %37 = fadd double %32, %36, !dbg !54
  %38 = load ptr, ptr %10, align 8, !dbg !55
  %39 = getelementptr inbounds i8, ptr %38, i64 8, !dbg !55
  store ptr %39, ptr %10, align 8, !dbg !55
  %40 = load ptr, ptr %38, align 8, !dbg !55
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %13, ptr align 8 %40, i64 16, i1 false), !dbg !55
  %41 = getelementptr inbounds %struct.pair, ptr %13, i32 0, i32 1, !dbg !56
  %42 = load i64, ptr %41, align 8, !dbg !56
  %43 = sitofp i64 %42 to double, !dbg !55
  %44 = fadd double %37, %43, !dbg !57
  %45 = load i64, ptr %11, align 8, !dbg !58
  %46 = sitofp i64 %45 to double, !dbg !58
  %47 = fadd double %46, %44, !dbg !58
  %48 = fptosi double %47 to i64, !dbg !58
  store i64 %48, ptr %11, align 8, !dbg !58
  call void @llvm.va_end.p0(ptr %9), !dbg !59
  %49 = load i64, ptr %11, align 8, !dbg !60
  ret i64 %49, !dbg !61
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_start.p0(ptr) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_end.p0(ptr) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local x86_fp80 @second(i64 %0, i64 %1, i16 noundef signext %2) #0 !dbg !62 {
  %4 = alloca %struct.pair, align 8
  %5 = alloca i16, align 2
  %6 = getelementptr inbounds { i64, i64 }, ptr %4, i32 0, i32 0
  store i64 %0, ptr %6, align 8
  %7 = getelementptr inbounds { i64, i64 }, ptr %4, i32 0, i32 1
  store i64 %1, ptr %7, align 8
    #dbg_declare(ptr %4, !67, !DIExpression(), !68)
  store i16 %2, ptr %5, align 2
    #dbg_declare(ptr %5, !69, !DIExpression(), !70)
  %8 = getelementptr inbounds %struct.pair, ptr %4, i32 0, i32 1, !dbg !71
  %9 = load i64, ptr %8, align 8, !dbg !71
  %10 = load i16, ptr %5, align 2, !dbg !72
  %11 = sext i16 %10 to i64, !dbg !72
  %12 = add nsw i64 %9, %11, !dbg !73
  %13 = sitofp i64 %12 to x86_fp80, !dbg !74
  ret x86_fp80 %13, !dbg !75
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local win64cc x86_fp80 @wide(x86_fp80 noundef %0, ptr noundef %1, i1 noundef zeroext %2) #0 !dbg !76 {
  %4 = alloca x86_fp80, align 16
  %5 = alloca i128, align 16
  %6 = alloca i8, align 1
  %7 = load i128, ptr %1, align 16
  store x86_fp80 %0, ptr %4, align 16
    #dbg_declare(ptr %4, !81, !DIExpression(), !82)
  store i128 %7, ptr %5, align 16
    #dbg_declare(ptr %5, !83, !DIExpression(), !84)
  %8 = zext i1 %2 to i8
  store i8 %8, ptr %6, align 1
    #dbg_declare(ptr %6, !85, !DIExpression(), !86)
  %9 = load x86_fp80, ptr %4, align 16, !dbg !87
  ret x86_fp80 %9, !dbg !88
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 !dbg !89 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.pair, align 8
  %3 = alloca ptr, align 8
  %4 = alloca %struct.small, align 4
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  store i32 0, ptr %1, align 4
    #dbg_declare(ptr %2, !92, !DIExpression(), !93)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2, ptr align 8 @__const.main.pair, i64 16, i1 false), !dbg !93
    #dbg_declare(ptr %3, !94, !DIExpression(), !96)
  store ptr @sum, ptr %3, align 8, !dbg !96
  %7 = load ptr, ptr %3, align 8, !dbg !97
  %8 = getelementptr inbounds %struct.small, ptr %4, i32 0, i32 0, !dbg !98
  store i32 3, ptr %8, align 4, !dbg !98
  %9 = getelementptr inbounds %struct.small, ptr %4, i32 0, i32 1, !dbg !98
  store i32 4, ptr %9, align 4, !dbg !98
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %5, ptr align 8 %2, i64 16, i1 false), !dbg !97
  %10 = load i64, ptr %4, align 4, !dbg !97
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 8 %2, i64 16, i1 false), !dbg !97
  %11 = call win64cc i64 (ptr, i64, i8, i32, ...) %7(ptr noundef %5, i64 %10, i8 noundef 5, i32 noundef 3, ptr noundef %6, double noundef 6.000000e+00, i32 noundef 7), !dbg !97
  %12 = icmp ne i64 %11, 27, !dbg !99
  br i1 %12, label %20, label %13, !dbg !100

13:                                               ; preds = %0
  %14 = getelementptr inbounds { i64, i64 }, ptr %2, i32 0, i32 0, !dbg !101
  %15 = load i64, ptr %14, align 8, !dbg !101
  %16 = getelementptr inbounds { i64, i64 }, ptr %2, i32 0, i32 1, !dbg !101
  %17 = load i64, ptr %16, align 8, !dbg !101
  %18 = call x86_fp80 @second(i64 %15, i64 %17, i16 noundef signext 1), !dbg !101
  %19 = fcmp une x86_fp80 %18, 0xK4000C000000000000000, !dbg !102
  br label %20, !dbg !100

20:                                               ; preds = %13, %0
  %21 = phi i1 [ true, %0 ], [ %19, %13 ]
  %22 = zext i1 %21 to i32, !dbg !100
  ret i32 %22, !dbg !103
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "c-tests/conventions/ms-abi.c", directory: ".", checksumkind: CSK_MD5, checksum: "7ec1d85f391179b3aa6c30e6369247a3")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!10 = distinct !DISubprogram(name: "sum", scope: !1, file: !1, line: 7, type: !11, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !24)
!11 = !DISubroutineType(cc: DW_CC_LLVM_Win64, types: !12)
!12 = !{!13, !14, !18, !23, !21, null}
!13 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!14 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "pair", file: !1, line: 4, size: 128, elements: !15)
!15 = !{!16, !17}
!16 = !DIDerivedType(tag: DW_TAG_member, name: "first", scope: !14, file: !1, line: 4, baseType: !13, size: 64)
!17 = !DIDerivedType(tag: DW_TAG_member, name: "second", scope: !14, file: !1, line: 4, baseType: !13, size: 64, offset: 64)
!18 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "small", file: !1, line: 5, size: 64, elements: !19)
!19 = !{!20, !22}
!20 = !DIDerivedType(tag: DW_TAG_member, name: "first", scope: !18, file: !1, line: 5, baseType: !21, size: 32)
!21 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!22 = !DIDerivedType(tag: DW_TAG_member, name: "second", scope: !18, file: !1, line: 5, baseType: !21, size: 32, offset: 32)
!23 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!24 = !{}
!25 = !DILocalVariable(name: "pair", arg: 1, scope: !10, file: !1, line: 7, type: !14)
!26 = !DILocation(line: 7, column: 51, scope: !10)
!27 = !DILocalVariable(name: "small", arg: 2, scope: !10, file: !1, line: 7, type: !18)
!28 = !DILocation(line: 7, column: 70, scope: !10)
!29 = !DILocalVariable(name: "narrow", arg: 3, scope: !10, file: !1, line: 7, type: !23)
!30 = !DILocation(line: 7, column: 82, scope: !10)
!31 = !DILocalVariable(name: "count", arg: 4, scope: !10, file: !1, line: 7, type: !21)
!32 = !DILocation(line: 7, column: 94, scope: !10)
!33 = !DILocalVariable(name: "list", scope: !10, file: !1, line: 8, type: !34)
!34 = !DIDerivedType(tag: DW_TAG_typedef, name: "__builtin_ms_va_list", file: !1, baseType: !35)
!35 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !23, size: 64)
!36 = !DILocation(line: 8, column: 26, scope: !10)
!37 = !DILocalVariable(name: "copy", scope: !10, file: !1, line: 8, type: !34)
!38 = !DILocation(line: 8, column: 32, scope: !10)
!39 = !DILocation(line: 9, column: 5, scope: !10)
!40 = !DILocation(line: 10, column: 5, scope: !10)
!41 = !DILocalVariable(name: "total", scope: !10, file: !1, line: 11, type: !13)
!42 = !DILocation(line: 11, column: 15, scope: !10)
!43 = !DILocation(line: 11, column: 28, scope: !10)
!44 = !DILocation(line: 11, column: 43, scope: !10)
!45 = !DILocation(line: 11, column: 37, scope: !10)
!46 = !DILocation(line: 11, column: 35, scope: !10)
!47 = !DILocation(line: 11, column: 52, scope: !10)
!48 = !DILocation(line: 11, column: 50, scope: !10)
!49 = !DILocation(line: 11, column: 61, scope: !10)
!50 = !DILocation(line: 11, column: 97, scope: !10)
!51 = !DILocation(line: 11, column: 59, scope: !10)
!52 = !DILocation(line: 12, column: 14, scope: !10)
!53 = !DILocation(line: 12, column: 47, scope: !10)
!54 = !DILocation(line: 12, column: 45, scope: !10)
!55 = !DILocation(line: 12, column: 77, scope: !10)
!56 = !DILocation(line: 12, column: 113, scope: !10)
!57 = !DILocation(line: 12, column: 75, scope: !10)
!58 = !DILocation(line: 12, column: 11, scope: !10)
!59 = !DILocation(line: 13, column: 5, scope: !10)
!60 = !DILocation(line: 14, column: 12, scope: !10)
!61 = !DILocation(line: 14, column: 5, scope: !10)
!62 = distinct !DISubprogram(name: "second", scope: !1, file: !1, line: 17, type: !63, scopeLine: 17, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !24)
!63 = !DISubroutineType(types: !64)
!64 = !{!65, !14, !66}
!65 = !DIBasicType(name: "long double", size: 128, encoding: DW_ATE_float)
!66 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!67 = !DILocalVariable(name: "pair", arg: 1, scope: !62, file: !1, line: 17, type: !14)
!68 = !DILocation(line: 17, column: 58, scope: !62)
!69 = !DILocalVariable(name: "narrow", arg: 2, scope: !62, file: !1, line: 17, type: !66)
!70 = !DILocation(line: 17, column: 70, scope: !62)
!71 = !DILocation(line: 17, column: 92, scope: !62)
!72 = !DILocation(line: 17, column: 101, scope: !62)
!73 = !DILocation(line: 17, column: 99, scope: !62)
!74 = !DILocation(line: 17, column: 87, scope: !62)
!75 = !DILocation(line: 17, column: 80, scope: !62)
!76 = distinct !DISubprogram(name: "wide", scope: !1, file: !1, line: 18, type: !77, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !24)
!77 = !DISubroutineType(cc: DW_CC_LLVM_Win64, types: !78)
!78 = !{!65, !65, !79, !80}
!79 = !DIBasicType(name: "__int128", size: 128, encoding: DW_ATE_signed)
!80 = !DIBasicType(name: "_Bool", size: 8, encoding: DW_ATE_boolean)
!81 = !DILocalVariable(name: "number", arg: 1, scope: !76, file: !1, line: 18, type: !65)
!82 = !DILocation(line: 18, column: 54, scope: !76)
!83 = !DILocalVariable(name: "integer", arg: 2, scope: !76, file: !1, line: 18, type: !79)
!84 = !DILocation(line: 18, column: 71, scope: !76)
!85 = !DILocalVariable(name: "truth", arg: 3, scope: !76, file: !1, line: 18, type: !80)
!86 = !DILocation(line: 18, column: 86, scope: !76)
!87 = !DILocation(line: 18, column: 102, scope: !76)
!88 = !DILocation(line: 18, column: 95, scope: !76)
!89 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 20, type: !90, scopeLine: 20, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !24)
!90 = !DISubroutineType(types: !91)
!91 = !{!21}
!92 = !DILocalVariable(name: "pair", scope: !89, file: !1, line: 21, type: !14)
!93 = !DILocation(line: 21, column: 17, scope: !89)
!94 = !DILocalVariable(name: "pointer", scope: !89, file: !1, line: 22, type: !95)
!95 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 64)
!96 = !DILocation(line: 22, column: 41, scope: !89)
!97 = !DILocation(line: 23, column: 12, scope: !89)
!98 = !DILocation(line: 23, column: 40, scope: !89)
!99 = !DILocation(line: 23, column: 68, scope: !89)
!100 = !DILocation(line: 23, column: 74, scope: !89)
!101 = !DILocation(line: 23, column: 77, scope: !89)
!102 = !DILocation(line: 23, column: 93, scope: !89)
!103 = !DILocation(line: 23, column: 5, scope: !89)
