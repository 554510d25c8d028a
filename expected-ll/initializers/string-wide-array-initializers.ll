; ModuleID = 'c-tests/initializers/string-wide-array-initializers.c'
source_filename = "c-tests/initializers/string-wide-array-initializers.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.anon = type { i8, [3 x i32] }

@__const.main.joined = private unnamed_addr constant [4 x i16] [i16 223, i16 -10240, i16 33, i16 0], align 2
@__const.main.utf8 = private unnamed_addr constant [6 x i8] c"\E2\82\AC\C3\A9\00", align 1
@.str = private unnamed_addr constant [11 x i8] c"%zu x %zu:\00", align 1
@.str.1 = private unnamed_addr constant [4 x i8] c" %x\00", align 1
@wide = internal global [4 x i32] [i32 97, i32 937, i32 1114110, i32 0], align 16
@.str.2 = private unnamed_addr constant [2 x i8] c"\0A\00", align 1
@utf16 = internal global [4 x i16] [i16 -10188, i16 -8930, i16 122, i16 0], align 2
@utf32 = internal global [4 x i32] [i32 233, i32 8364, i32 0, i32 0], align 16
@entry = internal global %struct.anon { i8 1, [3 x i32] [i32 120, i32 121, i32 122] }, align 4
@.str.3 = private unnamed_addr constant [11 x i8] c"%x %zu %x\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca [4 x i16], align 2
  %3 = alloca [6 x i8], align 1
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  store i32 0, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 2 %2, ptr align 2 @__const.main.joined, i64 8, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr align 1 @__const.main.utf8, i64 6, i1 false)
  br label %10

10:                                               ; preds = %0
  %11 = call i32 (ptr, ...) @printf(ptr noundef @.str, i64 noundef 4, i64 noundef 4)
  store i64 0, ptr %4, align 8
  br label %12

12:                                               ; preds = %20, %10
  %13 = load i64, ptr %4, align 8
  %14 = icmp ult i64 %13, 4
  br i1 %14, label %15, label %23

15:                                               ; preds = %12
  %16 = load i64, ptr %4, align 8
  %17 = getelementptr inbounds [4 x i32], ptr @wide, i64 0, i64 %16
  %18 = load i32, ptr %17, align 4
  %19 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %18)
  br label %20

20:                                               ; preds = %15
  %21 = load i64, ptr %4, align 8
  %22 = add i64 %21, 1
  store i64 %22, ptr %4, align 8
  br label %12, !llvm.loop !6

23:                                               ; preds = %12
  %24 = call i32 (ptr, ...) @printf(ptr noundef @.str.2)
  br label %25

25:                                               ; preds = %23
  br label %26

26:                                               ; preds = %25
  %27 = call i32 (ptr, ...) @printf(ptr noundef @.str, i64 noundef 4, i64 noundef 2)
  store i64 0, ptr %5, align 8
  br label %28

28:                                               ; preds = %37, %26
  %29 = load i64, ptr %5, align 8
  %30 = icmp ult i64 %29, 4
  br i1 %30, label %31, label %40

31:                                               ; preds = %28
  %32 = load i64, ptr %5, align 8
  %33 = getelementptr inbounds [4 x i16], ptr @utf16, i64 0, i64 %32
  %34 = load i16, ptr %33, align 2
  %35 = zext i16 %34 to i32
  %36 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %35)
  br label %37

37:                                               ; preds = %31
  %38 = load i64, ptr %5, align 8
  %39 = add i64 %38, 1
  store i64 %39, ptr %5, align 8
  br label %28, !llvm.loop !8

40:                                               ; preds = %28
  %41 = call i32 (ptr, ...) @printf(ptr noundef @.str.2)
  br label %42

42:                                               ; preds = %40
  br label %43

43:                                               ; preds = %42
  %44 = call i32 (ptr, ...) @printf(ptr noundef @.str, i64 noundef 4, i64 noundef 4)
  store i64 0, ptr %6, align 8
  br label %45

45:                                               ; preds = %53, %43
  %46 = load i64, ptr %6, align 8
  %47 = icmp ult i64 %46, 4
  br i1 %47, label %48, label %56

48:                                               ; preds = %45
  %49 = load i64, ptr %6, align 8
  %50 = getelementptr inbounds [4 x i32], ptr @utf32, i64 0, i64 %49
  %51 = load i32, ptr %50, align 4
  %52 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %51)
  br label %53

53:                                               ; preds = %48
  %54 = load i64, ptr %6, align 8
  %55 = add i64 %54, 1
  store i64 %55, ptr %6, align 8
  br label %45, !llvm.loop !9

56:                                               ; preds = %45
  %57 = call i32 (ptr, ...) @printf(ptr noundef @.str.2)
  br label %58

58:                                               ; preds = %56
  br label %59

59:                                               ; preds = %58
  %60 = call i32 (ptr, ...) @printf(ptr noundef @.str, i64 noundef 3, i64 noundef 4)
  store i64 0, ptr %7, align 8
  br label %61

61:                                               ; preds = %69, %59
  %62 = load i64, ptr %7, align 8
  %63 = icmp ult i64 %62, 3
  br i1 %63, label %64, label %72

64:                                               ; preds = %61
  %65 = load i64, ptr %7, align 8
  %66 = getelementptr inbounds [3 x i32], ptr getelementptr inbounds (%struct.anon, ptr @entry, i32 0, i32 1), i64 0, i64 %65
  %67 = load i32, ptr %66, align 4
  %68 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %67)
  br label %69

69:                                               ; preds = %64
  %70 = load i64, ptr %7, align 8
  %71 = add i64 %70, 1
  store i64 %71, ptr %7, align 8
  br label %61, !llvm.loop !10

72:                                               ; preds = %61
  %73 = call i32 (ptr, ...) @printf(ptr noundef @.str.2)
  br label %74

74:                                               ; preds = %72
  br label %75

75:                                               ; preds = %74
  %76 = call i32 (ptr, ...) @printf(ptr noundef @.str, i64 noundef 4, i64 noundef 2)
  store i64 0, ptr %8, align 8
  br label %77

77:                                               ; preds = %86, %75
  %78 = load i64, ptr %8, align 8
  %79 = icmp ult i64 %78, 4
  br i1 %79, label %80, label %89

80:                                               ; preds = %77
  %81 = load i64, ptr %8, align 8
  %82 = getelementptr inbounds [4 x i16], ptr %2, i64 0, i64 %81
  %83 = load i16, ptr %82, align 2
  %84 = zext i16 %83 to i32
  %85 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %84)
  br label %86

86:                                               ; preds = %80
  %87 = load i64, ptr %8, align 8
  %88 = add i64 %87, 1
  store i64 %88, ptr %8, align 8
  br label %77, !llvm.loop !11

89:                                               ; preds = %77
  %90 = call i32 (ptr, ...) @printf(ptr noundef @.str.2)
  br label %91

91:                                               ; preds = %89
  br label %92

92:                                               ; preds = %91
  %93 = call i32 (ptr, ...) @printf(ptr noundef @.str, i64 noundef 6, i64 noundef 1)
  store i64 0, ptr %9, align 8
  br label %94

94:                                               ; preds = %103, %92
  %95 = load i64, ptr %9, align 8
  %96 = icmp ult i64 %95, 6
  br i1 %96, label %97, label %106

97:                                               ; preds = %94
  %98 = load i64, ptr %9, align 8
  %99 = getelementptr inbounds [6 x i8], ptr %3, i64 0, i64 %98
  %100 = load i8, ptr %99, align 1
  %101 = zext i8 %100 to i32
  %102 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %101)
  br label %103

103:                                              ; preds = %97
  %104 = load i64, ptr %9, align 8
  %105 = add i64 %104, 1
  store i64 %105, ptr %9, align 8
  br label %94, !llvm.loop !12

106:                                              ; preds = %94
  %107 = call i32 (ptr, ...) @printf(ptr noundef @.str.2)
  br label %108

108:                                              ; preds = %106
  %109 = call i32 (ptr, ...) @printf(ptr noundef @.str.3, i32 noundef 937, i64 noundef 2, i32 noundef 119070)
  ret i32 0
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

declare i32 @printf(ptr noundef, ...) #2

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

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
!8 = distinct !{!8, !7}
!9 = distinct !{!9, !7}
!10 = distinct !{!10, !7}
!11 = distinct !{!11, !7}
!12 = distinct !{!12, !7}
