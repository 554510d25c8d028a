; ModuleID = 'c-tests/debug-info/expressions.c'
source_filename = "c-tests/debug-info/expressions.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.Point = type { i16, i16, ptr }

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @expressions(ptr noundef %0, ptr noundef %1, i32 noundef %2, <2 x float> noundef %3) #0 !dbg !12 {
  %5 = alloca { float, float }, align 4
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca %struct.Point, align 8
  %10 = alloca %struct.Point, align 8
  %11 = alloca i64, align 8
  %12 = alloca %struct.Point, align 8
  %13 = alloca { float, float }, align 4
  %14 = alloca %struct.Point, align 8
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca [2 x i32], align 4
  store <2 x float> %3, ptr %5, align 4
  store ptr %0, ptr %6, align 8
    #dbg_declare(ptr %6, !27, !DIExpression(), !28)
  store ptr %1, ptr %7, align 8
    #dbg_declare(ptr %7, !29, !DIExpression(), !30)
  store i32 %2, ptr %8, align 4
    #dbg_declare(ptr %8, !31, !DIExpression(), !32)
    #dbg_declare(ptr %5, !33, !DIExpression(), !34)
    #dbg_declare(ptr %9, !35, !DIExpression(), !36)
  %18 = load ptr, ptr %6, align 8, !dbg !37
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 8 %18, i64 16, i1 false), !dbg !38
    #dbg_declare(ptr %10, !39, !DIExpression(), !40)
  %19 = getelementptr inbounds %struct.Point, ptr %10, i32 0, i32 0, !dbg !41
  %20 = load i32, ptr %8, align 4, !dbg !42
  %21 = trunc i32 %20 to i16, !dbg !42
  store i16 %21, ptr %19, align 8, !dbg !41
  %22 = getelementptr inbounds %struct.Point, ptr %10, i32 0, i32 1, !dbg !41
  %23 = load ptr, ptr %7, align 8, !dbg !43
  %24 = getelementptr inbounds i8, ptr %23, i64 1, !dbg !43
  %25 = load i8, ptr %24, align 1, !dbg !43
  %26 = sext i8 %25 to i16, !dbg !43
  store i16 %26, ptr %22, align 2, !dbg !41
  %27 = getelementptr inbounds %struct.Point, ptr %10, i32 0, i32 2, !dbg !41
  store ptr null, ptr %27, align 8, !dbg !41
    #dbg_declare(ptr %11, !44, !DIExpression(), !45)
  %28 = load ptr, ptr %6, align 8, !dbg !46
  %29 = getelementptr inbounds %struct.Point, ptr %28, i32 0, i32 2, !dbg !47
  %30 = load ptr, ptr %29, align 8, !dbg !47
  %31 = getelementptr inbounds %struct.Point, ptr %30, i32 0, i32 0, !dbg !48
  %32 = load i16, ptr %31, align 8, !dbg !48
  %33 = sext i16 %32 to i32, !dbg !46
  %34 = getelementptr inbounds %struct.Point, ptr %9, i32 0, i32 1, !dbg !49
  %35 = load i16, ptr %34, align 2, !dbg !49
  %36 = sext i16 %35 to i32, !dbg !50
  %37 = load ptr, ptr %7, align 8, !dbg !51
  %38 = load i32, ptr %8, align 4, !dbg !52
  %39 = sext i32 %38 to i64, !dbg !51
  %40 = getelementptr inbounds i8, ptr %37, i64 %39, !dbg !51
  %41 = load i8, ptr %40, align 1, !dbg !51
  %42 = sext i8 %41 to i32, !dbg !51
  %43 = sub nsw i32 0, %42, !dbg !53
  %44 = mul nsw i32 %36, %43, !dbg !54
  %45 = add nsw i32 %33, %44, !dbg !55
  %46 = sext i32 %45 to i64, !dbg !46
  %47 = load i32, ptr %8, align 4, !dbg !56
  %48 = add nsw i32 %47, 1, !dbg !57
  %49 = sext i32 %48 to i64, !dbg !58
  %50 = add nsw i64 %46, %49, !dbg !59
  %51 = load ptr, ptr %7, align 8, !dbg !60
  %52 = getelementptr inbounds i8, ptr %51, i64 2, !dbg !60
  %53 = load i8, ptr %52, align 1, !dbg !60
  %54 = sext i8 %53 to i64, !dbg !61
  %55 = add nsw i64 %50, %54, !dbg !62
  store i64 %55, ptr %11, align 8, !dbg !45
  %56 = load i32, ptr %8, align 4, !dbg !63
  %57 = icmp ne i32 %56, 0, !dbg !63
  br i1 %57, label %58, label %64, !dbg !63

58:                                               ; preds = %4
  %59 = call { i64, ptr } @make(i32 noundef 1), !dbg !64
  %60 = getelementptr inbounds { i64, ptr }, ptr %12, i32 0, i32 0, !dbg !64
  %61 = extractvalue { i64, ptr } %59, 0, !dbg !64
  store i64 %61, ptr %60, align 8, !dbg !64
  %62 = getelementptr inbounds { i64, ptr }, ptr %12, i32 0, i32 1, !dbg !64
  %63 = extractvalue { i64, ptr } %59, 1, !dbg !64
  store ptr %63, ptr %62, align 8, !dbg !64
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 8 %12, i64 16, i1 false), !dbg !64
  br label %65, !dbg !63

64:                                               ; preds = %4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 8 %10, i64 16, i1 false), !dbg !65
  br label %65, !dbg !63

65:                                               ; preds = %64, %58
  %66 = load i32, ptr %8, align 4, !dbg !66
  %67 = icmp ne i32 %66, 0, !dbg !66
  br i1 %67, label %68, label %74, !dbg !67

68:                                               ; preds = %65
  %69 = load ptr, ptr %6, align 8, !dbg !68
  %70 = getelementptr inbounds %struct.Point, ptr %69, i32 0, i32 0, !dbg !69
  %71 = load i16, ptr %70, align 8, !dbg !69
  %72 = sext i16 %71 to i32, !dbg !68
  %73 = icmp ne i32 %72, 0, !dbg !67
  br label %74

74:                                               ; preds = %68, %65
  %75 = phi i1 [ false, %65 ], [ %73, %68 ], !dbg !70
  %76 = zext i1 %75 to i32, !dbg !67
  %77 = load i32, ptr %8, align 4, !dbg !71
  %78 = icmp ne i32 %77, 0, !dbg !71
  br i1 %78, label %83, label %79, !dbg !72

79:                                               ; preds = %74
  %80 = load ptr, ptr %7, align 8, !dbg !73
  %81 = icmp ne ptr %80, null, !dbg !74
  %82 = xor i1 %81, true, !dbg !74
  br label %83, !dbg !72

83:                                               ; preds = %79, %74
  %84 = phi i1 [ true, %74 ], [ %82, %79 ]
  %85 = zext i1 %84 to i32, !dbg !72
  %86 = add nsw i32 %76, %85, !dbg !75
  %87 = sext i32 %86 to i64, !dbg !76
  %88 = load i32, ptr %8, align 4, !dbg !77
  %89 = icmp ne i32 %88, 0, !dbg !77
  br i1 %89, label %90, label %95, !dbg !77

90:                                               ; preds = %83
  %91 = load ptr, ptr %7, align 8, !dbg !78
  %92 = getelementptr inbounds i8, ptr %91, i64 0, !dbg !78
  %93 = load i8, ptr %92, align 1, !dbg !78
  %94 = sext i8 %93 to i64, !dbg !78
  br label %97, !dbg !77

95:                                               ; preds = %83
  %96 = load i64, ptr %11, align 8, !dbg !79
  br label %97, !dbg !77

97:                                               ; preds = %95, %90
  %98 = phi i64 [ %94, %90 ], [ %96, %95 ], !dbg !77
  %99 = add nsw i64 %87, %98, !dbg !80
  %100 = load i32, ptr %8, align 4, !dbg !81
  %101 = icmp ne i32 %100, 0, !dbg !81
  br i1 %101, label %102, label %103, !dbg !81

102:                                              ; preds = %97
  br label %104, !dbg !81

103:                                              ; preds = %97
  br label %104, !dbg !81

104:                                              ; preds = %103, %102
  %105 = phi i32 [ %100, %102 ], [ 3, %103 ], !dbg !81
  %106 = sext i32 %105 to i64, !dbg !82
  %107 = add nsw i64 %99, %106, !dbg !83
  %108 = load i64, ptr %11, align 8, !dbg !84
  %109 = add nsw i64 %108, %107, !dbg !84
  store i64 %109, ptr %11, align 8, !dbg !84
  %110 = load i32, ptr %8, align 4, !dbg !85
  %111 = icmp sgt i32 %110, 1, !dbg !87
  br i1 %111, label %112, label %130, !dbg !88

112:                                              ; preds = %104
  %113 = load i64, ptr %11, align 8, !dbg !89
  %114 = icmp ne i64 %113, 0, !dbg !89
  br i1 %114, label %115, label %130, !dbg !90

115:                                              ; preds = %112
  %116 = load i32, ptr %8, align 4, !dbg !91
  %117 = icmp ne i32 %116, 0, !dbg !91
  br i1 %117, label %118, label %124, !dbg !92

118:                                              ; preds = %115
  %119 = load ptr, ptr %7, align 8, !dbg !93
  %120 = getelementptr inbounds i8, ptr %119, i64 0, !dbg !93
  %121 = load i8, ptr %120, align 1, !dbg !93
  %122 = sext i8 %121 to i32, !dbg !93
  %123 = icmp ne i32 %122, 0, !dbg !93
  br i1 %123, label %130, label %135, !dbg !91

124:                                              ; preds = %115
  %125 = load ptr, ptr %7, align 8, !dbg !94
  %126 = getelementptr inbounds i8, ptr %125, i64 1, !dbg !94
  %127 = load i8, ptr %126, align 1, !dbg !94
  %128 = sext i8 %127 to i32, !dbg !94
  %129 = icmp ne i32 %128, 0, !dbg !94
  br i1 %129, label %130, label %135, !dbg !92

130:                                              ; preds = %124, %118, %112, %104
  %131 = load i64, ptr %11, align 8, !dbg !95
  %132 = add nsw i64 %131, 1, !dbg !95
  store i64 %132, ptr %11, align 8, !dbg !95
  %133 = load i32, ptr %8, align 4, !dbg !96
  %134 = add nsw i32 %133, -1, !dbg !96
  store i32 %134, ptr %8, align 4, !dbg !96
  br label %135, !dbg !97

135:                                              ; preds = %130, %124, %118
  %136 = getelementptr inbounds { float, float }, ptr %5, i32 0, i32 0, !dbg !98
  %137 = load float, ptr %136, align 4, !dbg !98
  %138 = getelementptr inbounds { float, float }, ptr %5, i32 0, i32 1, !dbg !98
  %139 = load float, ptr %138, align 4, !dbg !98
  %140 = getelementptr inbounds { float, float }, ptr %5, i32 0, i32 0, !dbg !99
  %141 = load float, ptr %140, align 4, !dbg !99
  %142 = getelementptr inbounds { float, float }, ptr %5, i32 0, i32 1, !dbg !99
  %143 = load float, ptr %142, align 4, !dbg !99
  %144 = fmul float %137, %141, !dbg !100
  %145 = fmul float %139, %143, !dbg !100
  %146 = fmul float %137, %143, !dbg !100
  %147 = fmul float %139, %141, !dbg !100
  %148 = fsub float %144, %145, !dbg !100
  %149 = fadd float %146, %147, !dbg !100
  %150 = fcmp uno float %148, %148, !dbg !100
  br i1 %150, label %151, label %159, !dbg !100, !prof !101

151:                                              ; preds = %135
  %152 = fcmp uno float %149, %149, !dbg !100
  br i1 %152, label %153, label %159, !dbg !100, !prof !101

153:                                              ; preds = %151
  %154 = call <2 x float> @__mulsc3(float noundef %137, float noundef %139, float noundef %141, float noundef %143) #3, !dbg !100
  store <2 x float> %154, ptr %13, align 4, !dbg !100
  %155 = getelementptr inbounds { float, float }, ptr %13, i32 0, i32 0, !dbg !100
  %156 = load float, ptr %155, align 4, !dbg !100
  %157 = getelementptr inbounds { float, float }, ptr %13, i32 0, i32 1, !dbg !100
  %158 = load float, ptr %157, align 4, !dbg !100
  br label %159, !dbg !100

159:                                              ; preds = %153, %151, %135
  %160 = phi float [ %148, %135 ], [ %148, %151 ], [ %156, %153 ], !dbg !100
  %161 = phi float [ %149, %135 ], [ %149, %151 ], [ %158, %153 ], !dbg !100
  %162 = load i32, ptr %8, align 4, !dbg !102
  %163 = sitofp i32 %162 to float, !dbg !102
  %164 = fadd float %160, %163, !dbg !103
  %165 = getelementptr inbounds { float, float }, ptr %5, i32 0, i32 0, !dbg !104
  %166 = getelementptr inbounds { float, float }, ptr %5, i32 0, i32 1, !dbg !104
  store float %164, ptr %165, align 4, !dbg !104
  store float %161, ptr %166, align 4, !dbg !104
  %167 = load i64, ptr %11, align 8, !dbg !105
  %168 = load i32, ptr %8, align 4, !dbg !106
  %169 = call { i64, ptr } @make(i32 noundef %168), !dbg !107
  %170 = getelementptr inbounds { i64, ptr }, ptr %14, i32 0, i32 0, !dbg !107
  %171 = extractvalue { i64, ptr } %169, 0, !dbg !107
  store i64 %171, ptr %170, align 8, !dbg !107
  %172 = getelementptr inbounds { i64, ptr }, ptr %14, i32 0, i32 1, !dbg !107
  %173 = extractvalue { i64, ptr } %169, 1, !dbg !107
  store ptr %173, ptr %172, align 8, !dbg !107
  %174 = getelementptr inbounds %struct.Point, ptr %14, i32 0, i32 0, !dbg !108
  %175 = load i16, ptr %174, align 8, !dbg !108
  %176 = sext i16 %175 to i64, !dbg !107
  %177 = add nsw i64 %167, %176, !dbg !109
    #dbg_declare(ptr %15, !110, !DIExpression(), !112)
  %178 = load i32, ptr %8, align 4, !dbg !113
  store i32 %178, ptr %15, align 4, !dbg !112
  %179 = load i32, ptr %15, align 4, !dbg !114
  %180 = mul nsw i32 %179, 2, !dbg !115
  store i32 %180, ptr %16, align 4, !dbg !116
  %181 = load i32, ptr %16, align 4, !dbg !117
  %182 = sext i32 %181 to i64, !dbg !118
  %183 = add nsw i64 %177, %182, !dbg !119
  %184 = load i32, ptr %8, align 4, !dbg !120
  store i32 %184, ptr %17, align 4, !dbg !121
  %185 = getelementptr inbounds i32, ptr %17, i64 1, !dbg !121
  store i32 2, ptr %185, align 4, !dbg !121
  %186 = getelementptr inbounds [2 x i32], ptr %17, i64 0, i64 1, !dbg !122
  %187 = load i32, ptr %186, align 4, !dbg !122
  %188 = sext i32 %187 to i64, !dbg !122
  %189 = add nsw i64 %183, %188, !dbg !123
  ret i64 %189, !dbg !124
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

declare { i64, ptr } @make(i32 noundef) #2

declare <2 x float> @__mulsc3(float, float, float, float)

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="64" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4, !5, !6, !7, !8, !9, !10}
!llvm.ident = !{!11}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "c-tests/debug-info/expressions.c", directory: ".", checksumkind: CSK_MD5, checksum: "3a08a7e66a06968e760c06700fd02566")
!2 = !{!3}
!3 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!4 = !{i32 7, !"Dwarf Version", i32 5}
!5 = !{i32 2, !"Debug Info Version", i32 3}
!6 = !{i32 1, !"wchar_size", i32 4}
!7 = !{i32 8, !"PIC Level", i32 2}
!8 = !{i32 7, !"PIE Level", i32 2}
!9 = !{i32 7, !"uwtable", i32 2}
!10 = !{i32 7, !"frame-pointer", i32 2}
!11 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!12 = distinct !DISubprogram(name: "expressions", scope: !1, file: !1, line: 6, type: !13, scopeLine: 6, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !26)
!13 = !DISubroutineType(types: !14)
!14 = !{!3, !15, !22, !24, !25}
!15 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!16 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Point", file: !1, line: 3, size: 128, elements: !17)
!17 = !{!18, !20, !21}
!18 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !16, file: !1, line: 3, baseType: !19, size: 16)
!19 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!20 = !DIDerivedType(tag: DW_TAG_member, name: "y", scope: !16, file: !1, line: 3, baseType: !19, size: 16, offset: 16)
!21 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !16, file: !1, line: 3, baseType: !15, size: 64, offset: 64)
!22 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !23, size: 64)
!23 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!24 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!25 = !DIBasicType(name: "complex", size: 64, encoding: DW_ATE_complex_float)
!26 = !{}
!27 = !DILocalVariable(name: "point", arg: 1, scope: !12, file: !1, line: 6, type: !15)
!28 = !DILocation(line: 6, column: 32, scope: !12)
!29 = !DILocalVariable(name: "text", arg: 2, scope: !12, file: !1, line: 6, type: !22)
!30 = !DILocation(line: 6, column: 45, scope: !12)
!31 = !DILocalVariable(name: "flag", arg: 3, scope: !12, file: !1, line: 6, type: !24)
!32 = !DILocation(line: 6, column: 55, scope: !12)
!33 = !DILocalVariable(name: "z", arg: 4, scope: !12, file: !1, line: 6, type: !25)
!34 = !DILocation(line: 6, column: 76, scope: !12)
!35 = !DILocalVariable(name: "copy", scope: !12, file: !1, line: 7, type: !16)
!36 = !DILocation(line: 7, column: 16, scope: !12)
!37 = !DILocation(line: 7, column: 24, scope: !12)
!38 = !DILocation(line: 7, column: 23, scope: !12)
!39 = !DILocalVariable(name: "list", scope: !12, file: !1, line: 7, type: !16)
!40 = !DILocation(line: 7, column: 31, scope: !12)
!41 = !DILocation(line: 7, column: 38, scope: !12)
!42 = !DILocation(line: 7, column: 44, scope: !12)
!43 = !DILocation(line: 7, column: 50, scope: !12)
!44 = !DILocalVariable(name: "sum", scope: !12, file: !1, line: 8, type: !3)
!45 = !DILocation(line: 8, column: 8, scope: !12)
!46 = !DILocation(line: 8, column: 14, scope: !12)
!47 = !DILocation(line: 8, column: 21, scope: !12)
!48 = !DILocation(line: 8, column: 27, scope: !12)
!49 = !DILocation(line: 8, column: 37, scope: !12)
!50 = !DILocation(line: 8, column: 31, scope: !12)
!51 = !DILocation(line: 8, column: 43, scope: !12)
!52 = !DILocation(line: 8, column: 48, scope: !12)
!53 = !DILocation(line: 8, column: 42, scope: !12)
!54 = !DILocation(line: 8, column: 40, scope: !12)
!55 = !DILocation(line: 8, column: 29, scope: !12)
!56 = !DILocation(line: 8, column: 63, scope: !12)
!57 = !DILocation(line: 8, column: 68, scope: !12)
!58 = !DILocation(line: 8, column: 56, scope: !12)
!59 = !DILocation(line: 8, column: 54, scope: !12)
!60 = !DILocation(line: 8, column: 77, scope: !12)
!61 = !DILocation(line: 8, column: 75, scope: !12)
!62 = !DILocation(line: 8, column: 73, scope: !12)
!63 = !DILocation(line: 9, column: 10, scope: !12)
!64 = !DILocation(line: 9, column: 17, scope: !12)
!65 = !DILocation(line: 9, column: 27, scope: !12)
!66 = !DILocation(line: 10, column: 11, scope: !12)
!67 = !DILocation(line: 10, column: 16, scope: !12)
!68 = !DILocation(line: 10, column: 19, scope: !12)
!69 = !DILocation(line: 10, column: 26, scope: !12)
!70 = !DILocation(line: 0, scope: !12)
!71 = !DILocation(line: 10, column: 32, scope: !12)
!72 = !DILocation(line: 10, column: 37, scope: !12)
!73 = !DILocation(line: 10, column: 41, scope: !12)
!74 = !DILocation(line: 10, column: 40, scope: !12)
!75 = !DILocation(line: 10, column: 29, scope: !12)
!76 = !DILocation(line: 10, column: 10, scope: !12)
!77 = !DILocation(line: 10, column: 50, scope: !12)
!78 = !DILocation(line: 10, column: 57, scope: !12)
!79 = !DILocation(line: 10, column: 67, scope: !12)
!80 = !DILocation(line: 10, column: 47, scope: !12)
!81 = !DILocation(line: 10, column: 75, scope: !12)
!82 = !DILocation(line: 10, column: 74, scope: !12)
!83 = !DILocation(line: 10, column: 72, scope: !12)
!84 = !DILocation(line: 10, column: 7, scope: !12)
!85 = !DILocation(line: 11, column: 9, scope: !86)
!86 = distinct !DILexicalBlock(scope: !12, file: !1, line: 11, column: 7)
!87 = !DILocation(line: 11, column: 14, scope: !86)
!88 = !DILocation(line: 11, column: 18, scope: !86)
!89 = !DILocation(line: 11, column: 21, scope: !86)
!90 = !DILocation(line: 11, column: 26, scope: !86)
!91 = !DILocation(line: 11, column: 30, scope: !86)
!92 = !DILocation(line: 11, column: 7, scope: !12)
!93 = !DILocation(line: 11, column: 37, scope: !86)
!94 = !DILocation(line: 11, column: 47, scope: !86)
!95 = !DILocation(line: 11, column: 60, scope: !86)
!96 = !DILocation(line: 11, column: 64, scope: !86)
!97 = !DILocation(line: 11, column: 57, scope: !86)
!98 = !DILocation(line: 12, column: 7, scope: !12)
!99 = !DILocation(line: 12, column: 11, scope: !12)
!100 = !DILocation(line: 12, column: 9, scope: !12)
!101 = !{!"branch_weights", i32 1, i32 1048575}
!102 = !DILocation(line: 12, column: 15, scope: !12)
!103 = !DILocation(line: 12, column: 13, scope: !12)
!104 = !DILocation(line: 12, column: 5, scope: !12)
!105 = !DILocation(line: 13, column: 10, scope: !12)
!106 = !DILocation(line: 13, column: 21, scope: !12)
!107 = !DILocation(line: 13, column: 16, scope: !12)
!108 = !DILocation(line: 13, column: 27, scope: !12)
!109 = !DILocation(line: 13, column: 14, scope: !12)
!110 = !DILocalVariable(name: "inner", scope: !111, file: !1, line: 13, type: !24)
!111 = distinct !DILexicalBlock(scope: !12, file: !1, line: 13, column: 32)
!112 = !DILocation(line: 13, column: 38, scope: !111)
!113 = !DILocation(line: 13, column: 46, scope: !111)
!114 = !DILocation(line: 13, column: 52, scope: !111)
!115 = !DILocation(line: 13, column: 58, scope: !111)
!116 = !DILocation(line: 13, column: 34, scope: !111)
!117 = !DILocation(line: 13, column: 63, scope: !111)
!118 = !DILocation(line: 13, column: 31, scope: !12)
!119 = !DILocation(line: 13, column: 29, scope: !12)
!120 = !DILocation(line: 13, column: 76, scope: !12)
!121 = !DILocation(line: 13, column: 75, scope: !12)
!122 = !DILocation(line: 13, column: 68, scope: !12)
!123 = !DILocation(line: 13, column: 66, scope: !12)
!124 = !DILocation(line: 13, column: 3, scope: !12)
