; ModuleID = 'c-tests/options/exceptions-run-cleanups.c'
source_filename = "c-tests/options/exceptions-run-cleanups.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.big = type { [8 x i64] }

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @leaf() #0 {
  ret void
}

; Function Attrs: noinline optnone uwtable
define weak dso_local void @replaceable() #1 {
  ret void
}

; Function Attrs: noinline optnone uwtable
define dso_local void @one() #1 personality ptr @__gcc_personality_v0 {
  %1 = alloca i32, align 4
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  %4 = call i32 @value()
  store i32 %4, ptr %1, align 4
  invoke void @work()
          to label %5 unwind label %7

5:                                                ; preds = %0
  call void @quiet() #6
  call void @leaf()
  invoke void @replaceable()
          to label %6 unwind label %7

6:                                                ; preds = %5
  call void @release(ptr noundef %1)
  ret void

7:                                                ; preds = %5, %0
  %8 = landingpad { ptr, i32 }
          cleanup
  %9 = extractvalue { ptr, i32 } %8, 0
  store ptr %9, ptr %2, align 8
  %10 = extractvalue { ptr, i32 } %8, 1
  store i32 %10, ptr %3, align 4
  invoke void @release(ptr noundef %1)
          to label %11 unwind label %17

11:                                               ; preds = %7
  br label %12

12:                                               ; preds = %11
  %13 = load ptr, ptr %2, align 8
  %14 = load i32, ptr %3, align 4
  %15 = insertvalue { ptr, i32 } poison, ptr %13, 0
  %16 = insertvalue { ptr, i32 } %15, i32 %14, 1
  resume { ptr, i32 } %16

17:                                               ; preds = %7
  %18 = landingpad { ptr, i32 }
          catch ptr null
  call void @abort() #7
  unreachable
}

declare i32 @value() #2

declare void @release(ptr noundef) #2

declare void @work() #2

declare i32 @__gcc_personality_v0(...)

; Function Attrs: nounwind
declare void @quiet() #3

declare void @abort()

; Function Attrs: noinline optnone uwtable
define dso_local i32 @nested(i32 noundef %0) #1 personality ptr @__gcc_personality_v0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca %struct.big, align 8
  %15 = alloca %struct.big, align 8
  %16 = alloca %struct.big, align 8
  store i32 %0, ptr %3, align 4
  store i32 0, ptr %4, align 4
  store i32 0, ptr %5, align 4
  br label %17

17:                                               ; preds = %79, %1
  %18 = load i32, ptr %5, align 4
  %19 = load i32, ptr %3, align 4
  %20 = icmp slt i32 %18, %19
  br i1 %20, label %21, label %85

21:                                               ; preds = %17
  %22 = load i32, ptr %3, align 4
  %23 = zext i32 %22 to i64
  %24 = call ptr @llvm.stacksave.p0()
  store ptr %24, ptr %6, align 8
  %25 = alloca i32, i64 %23, align 16
  store i64 %23, ptr %7, align 8
  %26 = invoke i32 @value()
          to label %27 unwind label %34

27:                                               ; preds = %21
  store i32 %26, ptr %8, align 4
  %28 = invoke i32 @value()
          to label %29 unwind label %34

29:                                               ; preds = %27
  store i32 %28, ptr %11, align 4
  %30 = invoke i32 @value()
          to label %31 unwind label %38

31:                                               ; preds = %29
  %32 = icmp ne i32 %30, 0
  br i1 %32, label %33, label %42

33:                                               ; preds = %31
  store i32 4, ptr %12, align 4
  br label %74

34:                                               ; preds = %85, %74, %27, %21
  %35 = landingpad { ptr, i32 }
          cleanup
  %36 = extractvalue { ptr, i32 } %35, 0
  store ptr %36, ptr %9, align 8
  %37 = extractvalue { ptr, i32 } %35, 1
  store i32 %37, ptr %10, align 4
  br label %90

38:                                               ; preds = %72, %29
  %39 = landingpad { ptr, i32 }
          cleanup
  %40 = extractvalue { ptr, i32 } %39, 0
  store ptr %40, ptr %9, align 8
  %41 = extractvalue { ptr, i32 } %39, 1
  store i32 %41, ptr %10, align 4
  br label %83

42:                                               ; preds = %31
  %43 = load i32, ptr %8, align 4
  store i32 %43, ptr %13, align 4
  %44 = load i32, ptr %3, align 4
  %45 = icmp sgt i32 %44, 3
  br i1 %45, label %46, label %59

46:                                               ; preds = %42
  %47 = invoke i32 @value()
          to label %48 unwind label %55

48:                                               ; preds = %46
  %49 = sitofp i32 %47 to double
  %50 = load i32, ptr %3, align 4
  %51 = invoke double @later(i32 noundef %50)
          to label %52 unwind label %55

52:                                               ; preds = %48
  %53 = fadd double %49, %51
  %54 = fptosi double %53 to i32
  store i32 %54, ptr %2, align 4
  store i32 1, ptr %12, align 4
  br label %72

55:                                               ; preds = %48, %69, %67, %63, %46
  %56 = landingpad { ptr, i32 }
          cleanup
  %57 = extractvalue { ptr, i32 } %56, 0
  store ptr %57, ptr %9, align 8
  %58 = extractvalue { ptr, i32 } %56, 1
  store i32 %58, ptr %10, align 4
  invoke void @release(ptr noundef %13)
          to label %82 unwind label %97

59:                                               ; preds = %42
  %60 = load i32, ptr %3, align 4
  %61 = icmp sgt i32 %60, 4
  br i1 %61, label %62, label %63

62:                                               ; preds = %59
  store i32 5, ptr %12, align 4
  br label %72

63:                                               ; preds = %59
  invoke void @make(ptr dead_on_unwind writable sret(%struct.big) align 8 %14)
          to label %64 unwind label %55

64:                                               ; preds = %63
  %65 = load i32, ptr %3, align 4
  %66 = icmp ne i32 %65, 0
  br i1 %66, label %67, label %69

67:                                               ; preds = %64
  invoke void @make(ptr dead_on_unwind writable sret(%struct.big) align 8 %15)
          to label %68 unwind label %55

68:                                               ; preds = %67
  br label %71

69:                                               ; preds = %64
  invoke void @make(ptr dead_on_unwind writable sret(%struct.big) align 8 %16)
          to label %70 unwind label %55

70:                                               ; preds = %69
  br label %71

71:                                               ; preds = %70, %68
  store i32 0, ptr %12, align 4
  br label %72

72:                                               ; preds = %62, %71, %52
  invoke void @release(ptr noundef %13)
          to label %73 unwind label %38

73:                                               ; preds = %72
  br label %74

74:                                               ; preds = %73, %33
  invoke void @forget(ptr noundef %11)
          to label %75 unwind label %34

75:                                               ; preds = %74
  %76 = load ptr, ptr %6, align 8
  call void @llvm.stackrestore.p0(ptr %76)
  %77 = load i32, ptr %12, align 4
  switch i32 %77, label %88 [
    i32 0, label %78
    i32 4, label %79
    i32 5, label %87
  ]

78:                                               ; preds = %75
  br label %79

79:                                               ; preds = %78, %75
  %80 = load i32, ptr %5, align 4
  %81 = add nsw i32 %80, 1
  store i32 %81, ptr %5, align 4
  br label %17, !llvm.loop !6

82:                                               ; preds = %55
  br label %83

83:                                               ; preds = %82, %38
  invoke void @forget(ptr noundef %11)
          to label %84 unwind label %97

84:                                               ; preds = %83
  br label %90

85:                                               ; preds = %17
  invoke void @die() #8
          to label %86 unwind label %34

86:                                               ; preds = %85
  unreachable

87:                                               ; preds = %75
  store i32 1, ptr %2, align 4
  store i32 1, ptr %12, align 4
  br label %88

88:                                               ; preds = %87, %75
  call void @release(ptr noundef %4)
  %89 = load i32, ptr %2, align 4
  ret i32 %89

90:                                               ; preds = %84, %34
  invoke void @release(ptr noundef %4)
          to label %91 unwind label %97

91:                                               ; preds = %90
  br label %92

92:                                               ; preds = %91
  %93 = load ptr, ptr %9, align 8
  %94 = load i32, ptr %10, align 4
  %95 = insertvalue { ptr, i32 } poison, ptr %93, 0
  %96 = insertvalue { ptr, i32 } %95, i32 %94, 1
  resume { ptr, i32 } %96

97:                                               ; preds = %90, %83, %55
  %98 = landingpad { ptr, i32 }
          catch ptr null
  call void @abort() #7
  unreachable
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare ptr @llvm.stacksave.p0() #4

; Function Attrs: noinline nounwind optnone uwtable
define internal void @forget(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  store i32 0, ptr %3, align 4
  ret void
}

declare void @make(ptr dead_on_unwind writable sret(%struct.big) align 8) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.stackrestore.p0(ptr) #4

; Function Attrs: noreturn
declare void @die() #5

; Function Attrs: noinline nounwind optnone uwtable
define dso_local double @later(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = sitofp i32 %3 to double
  ret double %4
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { noinline optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nocallback nofree nosync nounwind willreturn }
attributes #5 = { noreturn "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nounwind }
attributes #7 = { noreturn nounwind }
attributes #8 = { noreturn }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!6 = distinct !{!6, !7}
!7 = !{!"llvm.loop.mustprogress"}
