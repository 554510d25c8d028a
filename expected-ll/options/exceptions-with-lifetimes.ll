; ModuleID = 'c-tests/options/exceptions-with-lifetimes.c'
source_filename = "c-tests/options/exceptions-with-lifetimes.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.big = type { [8 x i64] }

; Function Attrs: nounwind uwtable
define dso_local void @leaf() #0 !dbg !9 {
  ret void, !dbg !13
}

; Function Attrs: uwtable
define weak dso_local void @replaceable() #1 !dbg !14 {
  ret void, !dbg !15
}

; Function Attrs: uwtable
define dso_local void @one() #1 personality ptr @__gcc_personality_v0 !dbg !16 {
  %1 = alloca i32, align 4
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr %1) #7, !dbg !20
    #dbg_declare(ptr %1, !18, !DIExpression(), !21)
  %4 = call i32 @value(), !dbg !22
  store i32 %4, ptr %1, align 4, !dbg !21, !tbaa !23
  invoke void @work()
          to label %5 unwind label %7, !dbg !27

5:                                                ; preds = %0
  call void @quiet() #7, !dbg !28
  call void @leaf(), !dbg !29
  invoke void @replaceable()
          to label %6 unwind label %7, !dbg !30

6:                                                ; preds = %5
  call void @release(ptr noundef %1), !dbg !31
  call void @llvm.lifetime.end.p0(i64 4, ptr %1) #7, !dbg !31
  ret void, !dbg !31

7:                                                ; preds = %5, %0
  %8 = landingpad { ptr, i32 }
          cleanup, !dbg !31
  %9 = extractvalue { ptr, i32 } %8, 0, !dbg !31
  store ptr %9, ptr %2, align 8, !dbg !31
  %10 = extractvalue { ptr, i32 } %8, 1, !dbg !31
  store i32 %10, ptr %3, align 4, !dbg !31
  invoke void @release(ptr noundef %1)
          to label %11 unwind label %17, !dbg !31

11:                                               ; preds = %7
  call void @llvm.lifetime.end.p0(i64 4, ptr %1) #7, !dbg !31
  br label %12, !dbg !31

12:                                               ; preds = %11
  %13 = load ptr, ptr %2, align 8, !dbg !31
  %14 = load i32, ptr %3, align 4, !dbg !31
  %15 = insertvalue { ptr, i32 } poison, ptr %13, 0, !dbg !31
  %16 = insertvalue { ptr, i32 } %15, i32 %14, 1, !dbg !31
  resume { ptr, i32 } %16, !dbg !31

17:                                               ; preds = %7
  %18 = landingpad { ptr, i32 }
          catch ptr null, !dbg !31
  call void @abort() #8, !dbg !31
  unreachable, !dbg !31
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #2

declare !dbg !32 i32 @value() #3

declare !dbg !35 void @release(ptr noundef) #3

declare !dbg !39 void @work() #3

declare i32 @__gcc_personality_v0(...)

; Function Attrs: nounwind
declare !dbg !40 void @quiet() #4

declare void @abort()

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #2

; Function Attrs: uwtable
define dso_local i32 @nested(i32 noundef %0) #1 personality ptr @__gcc_personality_v0 !dbg !41 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca %struct.big, align 8
  %15 = alloca %struct.big, align 8
  %16 = alloca i1, align 1
  %17 = alloca %struct.big, align 8
  %18 = alloca i1, align 1
  store i32 %0, ptr %3, align 4, !tbaa !23
    #dbg_declare(ptr %3, !45, !DIExpression(), !61)
  call void @llvm.lifetime.start.p0(i64 4, ptr %4) #7, !dbg !62
    #dbg_declare(ptr %4, !46, !DIExpression(), !63)
  store i32 0, ptr %4, align 4, !dbg !63, !tbaa !23
  call void @llvm.lifetime.start.p0(i64 4, ptr %5) #7, !dbg !64
    #dbg_declare(ptr %5, !47, !DIExpression(), !65)
  store i32 0, ptr %5, align 4, !dbg !65, !tbaa !23
  br label %19, !dbg !64

19:                                               ; preds = %92, %1
  %20 = load i32, ptr %5, align 4, !dbg !66, !tbaa !23
  %21 = load i32, ptr %3, align 4, !dbg !67, !tbaa !23
  %22 = icmp slt i32 %20, %21, !dbg !68
  br i1 %22, label %24, label %23, !dbg !69

23:                                               ; preds = %19
  store i32 2, ptr %6, align 4
  br label %124, !dbg !69

24:                                               ; preds = %19
  %25 = load i32, ptr %3, align 4, !dbg !70, !tbaa !23
  %26 = zext i32 %25 to i64, !dbg !71
  %27 = call ptr @llvm.stacksave.p0(), !dbg !71
  store ptr %27, ptr %7, align 8, !dbg !71
  %28 = alloca i32, i64 %26, align 16, !dbg !71
  store i64 %26, ptr %8, align 8, !dbg !71
    #dbg_declare(ptr %8, !49, !DIExpression(), !72)
    #dbg_declare(ptr %28, !53, !DIExpression(), !73)
  call void @llvm.lifetime.start.p0(i64 4, ptr %9) #7, !dbg !71
    #dbg_declare(ptr %9, !57, !DIExpression(), !74)
  %29 = invoke i32 @value()
          to label %30 unwind label %37, !dbg !75

30:                                               ; preds = %24
  store i32 %29, ptr %9, align 4, !dbg !74, !tbaa !23
  call void @llvm.lifetime.start.p0(i64 4, ptr %12) #7, !dbg !76
    #dbg_declare(ptr %12, !58, !DIExpression(), !77)
  %31 = invoke i32 @value()
          to label %32 unwind label %41, !dbg !78

32:                                               ; preds = %30
  store i32 %31, ptr %12, align 4, !dbg !77, !tbaa !23
  %33 = invoke i32 @value()
          to label %34 unwind label %45, !dbg !79

34:                                               ; preds = %32
  %35 = icmp ne i32 %33, 0, !dbg !79
  br i1 %35, label %36, label %49, !dbg !81

36:                                               ; preds = %34
  store i32 4, ptr %6, align 4
  br label %87, !dbg !82

37:                                               ; preds = %24
  %38 = landingpad { ptr, i32 }
          cleanup, !dbg !83
  %39 = extractvalue { ptr, i32 } %38, 0, !dbg !83
  store ptr %39, ptr %10, align 8, !dbg !83
  %40 = extractvalue { ptr, i32 } %38, 1, !dbg !83
  store i32 %40, ptr %11, align 4, !dbg !83
  br label %123, !dbg !83

41:                                               ; preds = %87, %30
  %42 = landingpad { ptr, i32 }
          cleanup, !dbg !83
  %43 = extractvalue { ptr, i32 } %42, 0, !dbg !83
  store ptr %43, ptr %10, align 8, !dbg !83
  %44 = extractvalue { ptr, i32 } %42, 1, !dbg !83
  store i32 %44, ptr %11, align 4, !dbg !83
  br label %122, !dbg !83

45:                                               ; preds = %32
  %46 = landingpad { ptr, i32 }
          cleanup, !dbg !84
  %47 = extractvalue { ptr, i32 } %46, 0, !dbg !84
  store ptr %47, ptr %10, align 8, !dbg !84
  %48 = extractvalue { ptr, i32 } %46, 1, !dbg !84
  store i32 %48, ptr %11, align 4, !dbg !84
  br label %120, !dbg !84

49:                                               ; preds = %34
  call void @llvm.lifetime.start.p0(i64 4, ptr %13) #7, !dbg !85
    #dbg_declare(ptr %13, !59, !DIExpression(), !86)
  %50 = load i32, ptr %9, align 4, !dbg !87, !tbaa !23
  store i32 %50, ptr %13, align 4, !dbg !86, !tbaa !23
  %51 = load i32, ptr %3, align 4, !dbg !88, !tbaa !23
  %52 = icmp sgt i32 %51, 3, !dbg !90
  br i1 %52, label %53, label %66, !dbg !91

53:                                               ; preds = %49
  %54 = invoke i32 @value()
          to label %55 unwind label %62, !dbg !92

55:                                               ; preds = %53
  %56 = sitofp i32 %54 to double, !dbg !92
  %57 = load i32, ptr %3, align 4, !dbg !93, !tbaa !23
  %58 = invoke double @later(i32 noundef %57)
          to label %59 unwind label %62, !dbg !94

59:                                               ; preds = %55
  %60 = fadd double %56, %58, !dbg !95
  %61 = fptosi double %60 to i32, !dbg !92
  store i32 %61, ptr %2, align 4, !dbg !96
  store i32 1, ptr %6, align 4
  br label %85, !dbg !96

62:                                               ; preds = %55, %53
  %63 = landingpad { ptr, i32 }
          cleanup, !dbg !97
  %64 = extractvalue { ptr, i32 } %63, 0, !dbg !97
  store ptr %64, ptr %10, align 8, !dbg !97
  %65 = extractvalue { ptr, i32 } %63, 1, !dbg !97
  store i32 %65, ptr %11, align 4, !dbg !97
  br label %117, !dbg !97

66:                                               ; preds = %49
  %67 = load i32, ptr %3, align 4, !dbg !98, !tbaa !23
  %68 = icmp sgt i32 %67, 4, !dbg !100
  br i1 %68, label %69, label %70, !dbg !101

69:                                               ; preds = %66
  store i32 5, ptr %6, align 4
  br label %85, !dbg !102

70:                                               ; preds = %66
  call void @llvm.lifetime.start.p0(i64 64, ptr %14) #7, !dbg !103
  invoke void @make(ptr dead_on_unwind writable sret(%struct.big) align 8 %14)
          to label %71 unwind label %95, !dbg !103

71:                                               ; preds = %70
  call void @llvm.lifetime.end.p0(i64 64, ptr %14) #7, !dbg !103
  %72 = load i32, ptr %3, align 4, !dbg !104, !tbaa !23
  %73 = icmp ne i32 %72, 0, !dbg !104
  store i1 false, ptr %16, align 1
  store i1 false, ptr %18, align 1
  br i1 %73, label %74, label %79, !dbg !104

74:                                               ; preds = %71
  call void @llvm.lifetime.start.p0(i64 64, ptr %15) #7, !dbg !105
  store i1 true, ptr %16, align 1, !dbg !105
  invoke void @make(ptr dead_on_unwind writable sret(%struct.big) align 8 %15)
          to label %75 unwind label %99, !dbg !105

75:                                               ; preds = %74
  %76 = load i1, ptr %16, align 1, !dbg !105
  br i1 %76, label %77, label %78, !dbg !105

77:                                               ; preds = %75
  call void @llvm.lifetime.end.p0(i64 64, ptr %15) #7, !dbg !105
  br label %78, !dbg !105

78:                                               ; preds = %77, %75
  br label %84, !dbg !104

79:                                               ; preds = %71
  call void @llvm.lifetime.start.p0(i64 64, ptr %17) #7, !dbg !106
  store i1 true, ptr %18, align 1, !dbg !106
  invoke void @make(ptr dead_on_unwind writable sret(%struct.big) align 8 %17)
          to label %80 unwind label %106, !dbg !106

80:                                               ; preds = %79
  %81 = load i1, ptr %18, align 1, !dbg !106
  br i1 %81, label %82, label %83, !dbg !106

82:                                               ; preds = %80
  call void @llvm.lifetime.end.p0(i64 64, ptr %17) #7, !dbg !106
  br label %83, !dbg !106

83:                                               ; preds = %82, %80
  br label %84, !dbg !104

84:                                               ; preds = %83, %78
  store i32 0, ptr %6, align 4, !dbg !107
  br label %85, !dbg !107

85:                                               ; preds = %69, %84, %59
  invoke void @release(ptr noundef %13)
          to label %86 unwind label %113, !dbg !107

86:                                               ; preds = %85
  call void @llvm.lifetime.end.p0(i64 4, ptr %13) #7, !dbg !107
  br label %87

87:                                               ; preds = %86, %36
  invoke void @forget(ptr noundef %12)
          to label %88 unwind label %41, !dbg !107

88:                                               ; preds = %87
  call void @llvm.lifetime.end.p0(i64 4, ptr %12) #7, !dbg !107
  call void @llvm.lifetime.end.p0(i64 4, ptr %9) #7, !dbg !107
  %89 = load ptr, ptr %7, align 8, !dbg !107
  call void @llvm.stackrestore.p0(ptr %89), !dbg !107
  %90 = load i32, ptr %6, align 4
  switch i32 %90, label %124 [
    i32 0, label %91
    i32 4, label %92
  ]

91:                                               ; preds = %88
  br label %92, !dbg !108

92:                                               ; preds = %91, %88
  %93 = load i32, ptr %5, align 4, !dbg !109, !tbaa !23
  %94 = add nsw i32 %93, 1, !dbg !109
  store i32 %94, ptr %5, align 4, !dbg !109, !tbaa !23
  br label %19, !dbg !110, !llvm.loop !111

95:                                               ; preds = %70
  %96 = landingpad { ptr, i32 }
          cleanup, !dbg !83
  %97 = extractvalue { ptr, i32 } %96, 0, !dbg !83
  store ptr %97, ptr %10, align 8, !dbg !83
  %98 = extractvalue { ptr, i32 } %96, 1, !dbg !83
  store i32 %98, ptr %11, align 4, !dbg !83
  call void @llvm.lifetime.end.p0(i64 64, ptr %14) #7, !dbg !103
  br label %117, !dbg !103

99:                                               ; preds = %74
  %100 = landingpad { ptr, i32 }
          cleanup, !dbg !83
  %101 = extractvalue { ptr, i32 } %100, 0, !dbg !83
  store ptr %101, ptr %10, align 8, !dbg !83
  %102 = extractvalue { ptr, i32 } %100, 1, !dbg !83
  store i32 %102, ptr %11, align 4, !dbg !83
  %103 = load i1, ptr %16, align 1, !dbg !105
  br i1 %103, label %104, label %105, !dbg !105

104:                                              ; preds = %99
  call void @llvm.lifetime.end.p0(i64 64, ptr %15) #7, !dbg !105
  br label %105, !dbg !105

105:                                              ; preds = %104, %99
  br label %117, !dbg !105

106:                                              ; preds = %79
  %107 = landingpad { ptr, i32 }
          cleanup, !dbg !83
  %108 = extractvalue { ptr, i32 } %107, 0, !dbg !83
  store ptr %108, ptr %10, align 8, !dbg !83
  %109 = extractvalue { ptr, i32 } %107, 1, !dbg !83
  store i32 %109, ptr %11, align 4, !dbg !83
  %110 = load i1, ptr %18, align 1, !dbg !106
  br i1 %110, label %111, label %112, !dbg !106

111:                                              ; preds = %106
  call void @llvm.lifetime.end.p0(i64 64, ptr %17) #7, !dbg !106
  br label %112, !dbg !106

112:                                              ; preds = %111, %106
  br label %117, !dbg !106

113:                                              ; preds = %85
  %114 = landingpad { ptr, i32 }
          cleanup, !dbg !114
  %115 = extractvalue { ptr, i32 } %114, 0, !dbg !114
  store ptr %115, ptr %10, align 8, !dbg !114
  %116 = extractvalue { ptr, i32 } %114, 1, !dbg !114
  store i32 %116, ptr %11, align 4, !dbg !114
  br label %119, !dbg !114

117:                                              ; preds = %112, %105, %95, %62
  invoke void @release(ptr noundef %13)
          to label %118 unwind label %142, !dbg !107

118:                                              ; preds = %117
  br label %119, !dbg !107

119:                                              ; preds = %118, %113
  call void @llvm.lifetime.end.p0(i64 4, ptr %13) #7, !dbg !107
  br label %120, !dbg !107

120:                                              ; preds = %119, %45
  invoke void @forget(ptr noundef %12)
          to label %121 unwind label %142, !dbg !107

121:                                              ; preds = %120
  br label %122, !dbg !107

122:                                              ; preds = %121, %41
  call void @llvm.lifetime.end.p0(i64 4, ptr %12) #7, !dbg !107
  br label %123, !dbg !107

123:                                              ; preds = %122, %37
  call void @llvm.lifetime.end.p0(i64 4, ptr %9) #7, !dbg !107
  call void @llvm.lifetime.end.p0(i64 4, ptr %5) #7, !dbg !110
  br label %135, !dbg !110

124:                                              ; preds = %88, %23
  call void @llvm.lifetime.end.p0(i64 4, ptr %5) #7, !dbg !110
  %125 = load i32, ptr %6, align 4
  switch i32 %125, label %133 [
    i32 2, label %126
    i32 5, label %132
  ]

126:                                              ; preds = %124
  invoke void @die() #9
          to label %127 unwind label %128, !dbg !115

127:                                              ; preds = %126
  unreachable, !dbg !115

128:                                              ; preds = %126
  %129 = landingpad { ptr, i32 }
          cleanup, !dbg !116
  %130 = extractvalue { ptr, i32 } %129, 0, !dbg !116
  store ptr %130, ptr %10, align 8, !dbg !116
  %131 = extractvalue { ptr, i32 } %129, 1, !dbg !116
  store i32 %131, ptr %11, align 4, !dbg !116
  br label %135, !dbg !116

132:                                              ; preds = %124
    #dbg_label(!60, !117)
  store i32 1, ptr %2, align 4, !dbg !118
  store i32 1, ptr %6, align 4
  br label %133, !dbg !118

133:                                              ; preds = %132, %124
  call void @release(ptr noundef %4), !dbg !116
  call void @llvm.lifetime.end.p0(i64 4, ptr %4) #7, !dbg !116
  %134 = load i32, ptr %2, align 4, !dbg !116
  ret i32 %134, !dbg !116

135:                                              ; preds = %128, %123
  invoke void @release(ptr noundef %4)
          to label %136 unwind label %142, !dbg !116

136:                                              ; preds = %135
  call void @llvm.lifetime.end.p0(i64 4, ptr %4) #7, !dbg !116
  br label %137, !dbg !116

137:                                              ; preds = %136
  %138 = load ptr, ptr %10, align 8, !dbg !116
  %139 = load i32, ptr %11, align 4, !dbg !116
  %140 = insertvalue { ptr, i32 } poison, ptr %138, 0, !dbg !116
  %141 = insertvalue { ptr, i32 } %140, i32 %139, 1, !dbg !116
  resume { ptr, i32 } %141, !dbg !116

142:                                              ; preds = %135, %120, %117
  %143 = landingpad { ptr, i32 }
          catch ptr null, !dbg !107
  call void @abort() #8, !dbg !107
  unreachable, !dbg !107
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare ptr @llvm.stacksave.p0() #5

; Function Attrs: nounwind uwtable
define internal void @forget(ptr noundef %0) #0 !dbg !119 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !122
    #dbg_declare(ptr %2, !121, !DIExpression(), !124)
  %3 = load ptr, ptr %2, align 8, !dbg !125, !tbaa !122
  store i32 0, ptr %3, align 4, !dbg !126, !tbaa !23
  ret void, !dbg !127
}

declare !dbg !128 void @make(ptr dead_on_unwind writable sret(%struct.big) align 8) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.stackrestore.p0(ptr) #5

; Function Attrs: noreturn
declare !dbg !138 void @die() #6

; Function Attrs: nounwind uwtable
define dso_local double @later(i32 noundef %0) #0 !dbg !139 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !23
    #dbg_declare(ptr %2, !144, !DIExpression(), !145)
  %3 = load i32, ptr %2, align 4, !dbg !146, !tbaa !23
  %4 = sitofp i32 %3 to double, !dbg !146
  ret double %4, !dbg !147
}

; Function Attrs: uwtable
define dso_local void @only_markers() #1 !dbg !148 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.big, align 8
  call void @llvm.lifetime.start.p0(i64 4, ptr %1) #7, !dbg !151
    #dbg_declare(ptr %1, !150, !DIExpression(), !152)
  %3 = call i32 @value(), !dbg !153
  store i32 %3, ptr %1, align 4, !dbg !152, !tbaa !23
  call void @llvm.lifetime.start.p0(i64 64, ptr %2) #7, !dbg !154
  call void @make(ptr dead_on_unwind writable sret(%struct.big) align 8 %2), !dbg !154
  call void @llvm.lifetime.end.p0(i64 64, ptr %2) #7, !dbg !154
  call void @release(ptr noundef %1), !dbg !155
  call void @llvm.lifetime.end.p0(i64 4, ptr %1) #7, !dbg !156
  ret void, !dbg !156
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nocallback nofree nosync nounwind willreturn }
attributes #6 = { noreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { nounwind }
attributes #8 = { noreturn nounwind }
attributes #9 = { noreturn }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.ident = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "c-tests/options/exceptions-with-lifetimes.c", directory: ".", checksumkind: CSK_MD5, checksum: "f4f448ad7cd2f6ed4495936b58aea6e0")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!9 = distinct !DISubprogram(name: "leaf", scope: !10, file: !10, line: 9, type: !11, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!10 = !DIFile(filename: "c-tests/options/exceptions-run-cleanups.c", directory: ".", checksumkind: CSK_MD5, checksum: "1e7446bc5900883dd3aeaa08c4ab6269")
!11 = !DISubroutineType(types: !12)
!12 = !{null}
!13 = !DILocation(line: 9, column: 18, scope: !9)
!14 = distinct !DISubprogram(name: "replaceable", scope: !10, file: !10, line: 10, type: !11, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!15 = !DILocation(line: 10, column: 47, scope: !14)
!16 = distinct !DISubprogram(name: "one", scope: !10, file: !10, line: 12, type: !11, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !17)
!17 = !{!18}
!18 = !DILocalVariable(name: "x", scope: !16, file: !10, line: 13, type: !19)
!19 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!20 = !DILocation(line: 13, column: 5, scope: !16)
!21 = !DILocation(line: 13, column: 9, scope: !16)
!22 = !DILocation(line: 13, column: 47, scope: !16)
!23 = !{!24, !24, i64 0}
!24 = !{!"int", !25, i64 0}
!25 = !{!"omnipotent char", !26, i64 0}
!26 = !{!"Simple C/C++ TBAA"}
!27 = !DILocation(line: 14, column: 5, scope: !16)
!28 = !DILocation(line: 15, column: 5, scope: !16)
!29 = !DILocation(line: 16, column: 5, scope: !16)
!30 = !DILocation(line: 17, column: 5, scope: !16)
!31 = !DILocation(line: 18, column: 1, scope: !16)
!32 = !DISubprogram(name: "value", scope: !10, file: !10, line: 6, type: !33, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!33 = !DISubroutineType(types: !34)
!34 = !{!19}
!35 = !DISubprogram(name: "release", scope: !10, file: !10, line: 4, type: !36, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!36 = !DISubroutineType(types: !37)
!37 = !{null, !38}
!38 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!39 = !DISubprogram(name: "work", scope: !10, file: !10, line: 4, type: !11, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!40 = !DISubprogram(name: "quiet", scope: !10, file: !10, line: 4, type: !11, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!41 = distinct !DISubprogram(name: "nested", scope: !10, file: !10, line: 20, type: !42, scopeLine: 20, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !44)
!42 = !DISubroutineType(types: !43)
!43 = !{!19, !19}
!44 = !{!45, !46, !47, !49, !53, !57, !58, !59, !60}
!45 = !DILocalVariable(name: "n", arg: 1, scope: !41, file: !10, line: 20, type: !19)
!46 = !DILocalVariable(name: "a", scope: !41, file: !10, line: 21, type: !19)
!47 = !DILocalVariable(name: "i", scope: !48, file: !10, line: 22, type: !19)
!48 = distinct !DILexicalBlock(scope: !41, file: !10, line: 22, column: 5)
!49 = !DILocalVariable(name: "__vla_expr0", scope: !50, type: !52, flags: DIFlagArtificial)
!50 = distinct !DILexicalBlock(scope: !51, file: !10, line: 22, column: 33)
!51 = distinct !DILexicalBlock(scope: !48, file: !10, line: 22, column: 5)
!52 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!53 = !DILocalVariable(name: "sizes", scope: !50, file: !10, line: 23, type: !54)
!54 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !55)
!55 = !{!56}
!56 = !DISubrange(count: !49)
!57 = !DILocalVariable(name: "plain", scope: !50, file: !10, line: 23, type: !19)
!58 = !DILocalVariable(name: "b", scope: !50, file: !10, line: 24, type: !19)
!59 = !DILocalVariable(name: "c", scope: !50, file: !10, line: 26, type: !19)
!60 = !DILabel(scope: !41, name: "out", file: !10, line: 33)
!61 = !DILocation(line: 20, column: 16, scope: !41)
!62 = !DILocation(line: 21, column: 5, scope: !41)
!63 = !DILocation(line: 21, column: 9, scope: !41)
!64 = !DILocation(line: 22, column: 10, scope: !48)
!65 = !DILocation(line: 22, column: 14, scope: !48)
!66 = !DILocation(line: 22, column: 21, scope: !51)
!67 = !DILocation(line: 22, column: 25, scope: !51)
!68 = !DILocation(line: 22, column: 23, scope: !51)
!69 = !DILocation(line: 22, column: 5, scope: !48)
!70 = !DILocation(line: 23, column: 19, scope: !50)
!71 = !DILocation(line: 23, column: 9, scope: !50)
!72 = !DILocation(line: 0, scope: !50)
!73 = !DILocation(line: 23, column: 13, scope: !50)
!74 = !DILocation(line: 23, column: 23, scope: !50)
!75 = !DILocation(line: 23, column: 31, scope: !50)
!76 = !DILocation(line: 24, column: 9, scope: !50)
!77 = !DILocation(line: 24, column: 13, scope: !50)
!78 = !DILocation(line: 24, column: 50, scope: !50)
!79 = !DILocation(line: 25, column: 13, scope: !80)
!80 = distinct !DILexicalBlock(scope: !50, file: !10, line: 25, column: 13)
!81 = !DILocation(line: 25, column: 13, scope: !50)
!82 = !DILocation(line: 25, column: 22, scope: !80)
!83 = !DILocation(line: 35, column: 1, scope: !50)
!84 = !DILocation(line: 35, column: 1, scope: !80)
!85 = !DILocation(line: 26, column: 9, scope: !50)
!86 = !DILocation(line: 26, column: 13, scope: !50)
!87 = !DILocation(line: 26, column: 51, scope: !50)
!88 = !DILocation(line: 27, column: 13, scope: !89)
!89 = distinct !DILexicalBlock(scope: !50, file: !10, line: 27, column: 13)
!90 = !DILocation(line: 27, column: 15, scope: !89)
!91 = !DILocation(line: 27, column: 13, scope: !50)
!92 = !DILocation(line: 27, column: 27, scope: !89)
!93 = !DILocation(line: 27, column: 43, scope: !89)
!94 = !DILocation(line: 27, column: 37, scope: !89)
!95 = !DILocation(line: 27, column: 35, scope: !89)
!96 = !DILocation(line: 27, column: 20, scope: !89)
!97 = !DILocation(line: 35, column: 1, scope: !89)
!98 = !DILocation(line: 28, column: 13, scope: !99)
!99 = distinct !DILexicalBlock(scope: !50, file: !10, line: 28, column: 13)
!100 = !DILocation(line: 28, column: 15, scope: !99)
!101 = !DILocation(line: 28, column: 13, scope: !50)
!102 = !DILocation(line: 28, column: 20, scope: !99)
!103 = !DILocation(line: 29, column: 9, scope: !50)
!104 = !DILocation(line: 30, column: 9, scope: !50)
!105 = !DILocation(line: 30, column: 13, scope: !50)
!106 = !DILocation(line: 30, column: 22, scope: !50)
!107 = !DILocation(line: 31, column: 5, scope: !51)
!108 = !DILocation(line: 31, column: 5, scope: !50)
!109 = !DILocation(line: 22, column: 29, scope: !51)
!110 = !DILocation(line: 22, column: 5, scope: !51)
!111 = distinct !{!111, !69, !112, !113}
!112 = !DILocation(line: 31, column: 5, scope: !48)
!113 = !{!"llvm.loop.mustprogress"}
!114 = !DILocation(line: 35, column: 1, scope: !51)
!115 = !DILocation(line: 32, column: 5, scope: !41)
!116 = !DILocation(line: 35, column: 1, scope: !41)
!117 = !DILocation(line: 33, column: 1, scope: !41)
!118 = !DILocation(line: 34, column: 5, scope: !41)
!119 = distinct !DISubprogram(name: "forget", scope: !10, file: !10, line: 8, type: !36, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !120)
!120 = !{!121}
!121 = !DILocalVariable(name: "p", arg: 1, scope: !119, file: !10, line: 8, type: !38)
!122 = !{!123, !123, i64 0}
!123 = !{!"any pointer", !25, i64 0}
!124 = !DILocation(line: 8, column: 25, scope: !119)
!125 = !DILocation(line: 8, column: 31, scope: !119)
!126 = !DILocation(line: 8, column: 33, scope: !119)
!127 = !DILocation(line: 8, column: 38, scope: !119)
!128 = !DISubprogram(name: "make", scope: !10, file: !10, line: 5, type: !129, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!129 = !DISubroutineType(types: !130)
!130 = !{!131}
!131 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "big", file: !10, line: 3, size: 512, elements: !132)
!132 = !{!133}
!133 = !DIDerivedType(tag: DW_TAG_member, name: "a", scope: !131, file: !10, line: 3, baseType: !134, size: 512)
!134 = !DICompositeType(tag: DW_TAG_array_type, baseType: !135, size: 512, elements: !136)
!135 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!136 = !{!137}
!137 = !DISubrange(count: 8)
!138 = !DISubprogram(name: "die", scope: !10, file: !10, line: 4, type: !11, flags: DIFlagPrototyped | DIFlagNoReturn, spFlags: DISPFlagOptimized)
!139 = distinct !DISubprogram(name: "later", scope: !10, file: !10, line: 37, type: !140, scopeLine: 37, flags: DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !143)
!140 = !DISubroutineType(types: !141)
!141 = !{!142, !19}
!142 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!143 = !{!144}
!144 = !DILocalVariable(name: "n", arg: 1, scope: !139, file: !10, line: 37, type: !19)
!145 = !DILocation(line: 37, column: 18, scope: !139)
!146 = !DILocation(line: 37, column: 30, scope: !139)
!147 = !DILocation(line: 37, column: 23, scope: !139)
!148 = distinct !DISubprogram(name: "only_markers", scope: !1, file: !1, line: 5, type: !11, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !149)
!149 = !{!150}
!150 = !DILocalVariable(name: "x", scope: !148, file: !1, line: 6, type: !19)
!151 = !DILocation(line: 6, column: 5, scope: !148)
!152 = !DILocation(line: 6, column: 9, scope: !148)
!153 = !DILocation(line: 6, column: 13, scope: !148)
!154 = !DILocation(line: 7, column: 5, scope: !148)
!155 = !DILocation(line: 8, column: 5, scope: !148)
!156 = !DILocation(line: 9, column: 1, scope: !148)
