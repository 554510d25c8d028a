; ModuleID = 'c-tests/debug-info/indirect-parameter.c'
source_filename = "c-tests/debug-info/indirect-parameter.c"
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

%struct.Large = type { [5 x i64] }

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @first(ptr noundef %0) #0 !dbg !10 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !21, !DIExpression(DW_OP_deref), !22)
  %3 = getelementptr inbounds %struct.Large, ptr %0, i32 0, i32 0, !dbg !23
  %4 = getelementptr inbounds [5 x i64], ptr %3, i64 0, i64 0, !dbg !24
  %5 = load i64, ptr %4, align 8, !dbg !24
  ret i64 %5, !dbg !25
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="non-leaf" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "c-tests/debug-info/indirect-parameter.c", directory: ".", checksumkind: CSK_MD5, checksum: "bd13704dc270c4a36f61cd69a9a6397f")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 1}
!9 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!10 = distinct !DISubprogram(name: "first", scope: !1, file: !1, line: 5, type: !11, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !20)
!11 = !DISubroutineType(types: !12)
!12 = !{!13, !14}
!13 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!14 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Large", file: !1, line: 3, size: 320, elements: !15)
!15 = !{!16}
!16 = !DIDerivedType(tag: DW_TAG_member, name: "parts", scope: !14, file: !1, line: 3, baseType: !17, size: 320)
!17 = !DICompositeType(tag: DW_TAG_array_type, baseType: !13, size: 320, elements: !18)
!18 = !{!19}
!19 = !DISubrange(count: 5)
!20 = !{}
!21 = !DILocalVariable(name: "large", arg: 1, scope: !10, file: !1, line: 5, type: !14)
!22 = !DILocation(line: 5, column: 25, scope: !10)
!23 = !DILocation(line: 5, column: 47, scope: !10)
!24 = !DILocation(line: 5, column: 41, scope: !10)
!25 = !DILocation(line: 5, column: 34, scope: !10)
