; ModuleID = 'c-tests/gnu/overloadable.c'
source_filename = "c-tests/gnu/overloadable.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.point = type { i32, i8 }

@_Z5plainf.calls = internal global i32 0, align 4
@__func__._Z5plainf = private unnamed_addr constant [6 x i8] c"plain\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @plain(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  ret i32 1
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @_Z5plainf(float noundef %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load i32, ptr @_Z5plainf.calls, align 4
  %4 = add nsw i32 %3, 1
  store i32 %4, ptr @_Z5plainf.calls, align 4
  %5 = sext i32 %4 to i64
  %6 = add i64 %5, 6
  %7 = load i8, ptr @__func__._Z5plainf, align 1
  %8 = sext i8 %7 to i64
  %9 = add i64 %6, %8
  %10 = trunc i64 %9 to i32
  ret i32 %10
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @hidden_by_a_block() #0 {
  %1 = call i32 @plain(i32 noundef 1)
  ret i32 %1
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca [4 x i8], align 1
  %3 = alloca %struct.point, align 4
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca { double, double }, align 8
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  call void @llvm.memset.p0.i64(ptr align 4 %3, i8 0, i64 8, i1 false)
  store i32 0, ptr %4, align 4
  store ptr @_ZL6numberl, ptr %5, align 8
  %12 = call i32 @_ZL6numberi(i32 noundef 97)
  %13 = icmp eq i32 %12, 1
  br i1 %13, label %14, label %27

14:                                               ; preds = %0
  %15 = call i32 @_ZL6numberi(i32 noundef 1)
  %16 = icmp eq i32 %15, 1
  br i1 %16, label %17, label %27

17:                                               ; preds = %14
  %18 = call i32 @_ZL6numberl(i64 noundef 1)
  %19 = icmp eq i32 %18, 2
  br i1 %19, label %20, label %27

20:                                               ; preds = %17
  %21 = call i32 @_ZL6numberd(double noundef 1.000000e+00)
  %22 = icmp eq i32 %21, 3
  br i1 %22, label %23, label %27

23:                                               ; preds = %20
  %24 = load i32, ptr %4, align 4
  %25 = call i32 @_ZL6numberj(i32 noundef %24)
  %26 = icmp eq i32 %25, 4
  br label %27

27:                                               ; preds = %23, %20, %17, %14, %0
  %28 = phi i1 [ false, %20 ], [ false, %17 ], [ false, %14 ], [ false, %0 ], [ %26, %23 ]
  %29 = zext i1 %28 to i32
  store i32 %29, ptr %6, align 4
  %30 = getelementptr inbounds [4 x i8], ptr %2, i64 0, i64 0
  %31 = call i32 @_ZL7pointerPc(ptr noundef %30)
  %32 = icmp eq i32 %31, 1
  br i1 %32, label %33, label %43

33:                                               ; preds = %27
  %34 = getelementptr inbounds [4 x i8], ptr %2, i64 0, i64 0
  %35 = call i32 @_ZL7pointerPKc(ptr noundef %34)
  %36 = icmp eq i32 %35, 2
  br i1 %36, label %37, label %43

37:                                               ; preds = %33
  %38 = call i32 @_ZL7pointerPv(ptr noundef %3)
  %39 = icmp eq i32 %38, 3
  br i1 %39, label %40, label %43

40:                                               ; preds = %37
  %41 = call i32 @_ZL7pointerb(i1 noundef zeroext true)
  %42 = icmp eq i32 %41, 4
  br label %43

43:                                               ; preds = %40, %37, %33, %27
  %44 = phi i1 [ false, %37 ], [ false, %33 ], [ false, %27 ], [ %42, %40 ]
  %45 = zext i1 %44 to i32
  store i32 %45, ptr %7, align 4
  %46 = getelementptr inbounds [4 x i8], ptr %2, i64 0, i64 0
  %47 = call i32 @_ZL5loosePc(ptr noundef %46)
  %48 = icmp eq i32 %47, 1
  br i1 %48, label %49, label %68

49:                                               ; preds = %43
  %50 = call i32 @_ZL5loosePc(ptr noundef null)
  %51 = icmp eq i32 %50, 1
  br i1 %51, label %52, label %68

52:                                               ; preds = %49
  %53 = load i64, ptr %3, align 4
  %54 = call i32 @_ZL5loose5point(i64 %53)
  %55 = icmp eq i32 %54, 2
  br i1 %55, label %56, label %68

56:                                               ; preds = %52
  %57 = call i32 @_ZL4widel(i64 noundef 1)
  %58 = icmp eq i32 %57, 2
  br i1 %58, label %59, label %68

59:                                               ; preds = %56
  %60 = getelementptr inbounds { double, double }, ptr %9, i32 0, i32 0
  %61 = getelementptr inbounds { double, double }, ptr %9, i32 0, i32 1
  store double 0.000000e+00, ptr %60, align 8
  store double 1.000000e+00, ptr %61, align 8
  %62 = getelementptr inbounds { double, double }, ptr %9, i32 0, i32 0
  %63 = load double, ptr %62, align 8
  %64 = getelementptr inbounds { double, double }, ptr %9, i32 0, i32 1
  %65 = load double, ptr %64, align 8
  %66 = call i32 @_ZL4wideCd(double noundef %63, double noundef %65)
  %67 = icmp eq i32 %66, 1
  br label %68

68:                                               ; preds = %59, %56, %52, %49, %43
  %69 = phi i1 [ false, %56 ], [ false, %52 ], [ false, %49 ], [ false, %43 ], [ %67, %59 ]
  %70 = zext i1 %69 to i32
  store i32 %70, ptr %8, align 4
  %71 = call i32 (i32, ...) @_ZL5countiz(i32 noundef 1)
  %72 = icmp eq i32 %71, 1
  br i1 %72, label %73, label %87

73:                                               ; preds = %68
  %74 = call i32 @_ZL5countil(i32 noundef 1, i64 noundef 97)
  %75 = icmp eq i32 %74, 2
  br i1 %75, label %76, label %87

76:                                               ; preds = %73
  %77 = getelementptr inbounds [4 x i8], ptr %2, i64 0, i64 0
  %78 = call i32 (i32, ...) @_ZL5countiz(i32 noundef 1, ptr noundef %77)
  %79 = icmp eq i32 %78, 1
  br i1 %79, label %80, label %87

80:                                               ; preds = %76
  %81 = getelementptr inbounds %struct.point, ptr %3, i32 0, i32 1
  %82 = load i8, ptr %81, align 4
  %83 = and i8 %82, 7
  %84 = zext i8 %83 to i32
  %85 = call i32 @_ZL6numberj(i32 noundef %84)
  %86 = icmp eq i32 %85, 1
  br label %87

87:                                               ; preds = %80, %76, %73, %68
  %88 = phi i1 [ false, %76 ], [ false, %73 ], [ false, %68 ], [ %86, %80 ]
  %89 = zext i1 %88 to i32
  store i32 %89, ptr %10, align 4
  %90 = load ptr, ptr %5, align 8
  %91 = call i32 %90(i64 noundef 0)
  %92 = icmp eq i32 %91, 2
  br i1 %92, label %93, label %99

93:                                               ; preds = %87
  %94 = call i32 @apply(ptr noundef @_ZL6numberd)
  %95 = icmp eq i32 %94, 3
  br i1 %95, label %96, label %99

96:                                               ; preds = %93
  %97 = call i32 @_ZL6numberj(i32 noundef 0)
  %98 = icmp eq i32 %97, 4
  br label %99

99:                                               ; preds = %96, %93, %87
  %100 = phi i1 [ false, %93 ], [ false, %87 ], [ %98, %96 ]
  %101 = zext i1 %100 to i32
  store i32 %101, ptr %11, align 4
  %102 = load i32, ptr %6, align 4
  %103 = icmp ne i32 %102, 0
  br i1 %103, label %104, label %123

104:                                              ; preds = %99
  %105 = load i32, ptr %7, align 4
  %106 = icmp ne i32 %105, 0
  br i1 %106, label %107, label %123

107:                                              ; preds = %104
  %108 = load i32, ptr %8, align 4
  %109 = icmp ne i32 %108, 0
  br i1 %109, label %110, label %123

110:                                              ; preds = %107
  %111 = load i32, ptr %10, align 4
  %112 = icmp ne i32 %111, 0
  br i1 %112, label %113, label %123

113:                                              ; preds = %110
  %114 = load i32, ptr %11, align 4
  %115 = icmp ne i32 %114, 0
  br i1 %115, label %116, label %123

116:                                              ; preds = %113
  %117 = call i32 @plain(i32 noundef 1)
  %118 = call i32 @hidden_by_a_block()
  %119 = icmp eq i32 %117, %118
  br i1 %119, label %120, label %123

120:                                              ; preds = %116
  %121 = call i32 @_Z5plainf(float noundef 1.000000e+00)
  %122 = icmp sgt i32 %121, 1
  br label %123

123:                                              ; preds = %120, %116, %113, %110, %107, %104, %99
  %124 = phi i1 [ false, %116 ], [ false, %113 ], [ false, %110 ], [ false, %107 ], [ false, %104 ], [ false, %99 ], [ %122, %120 ]
  %125 = xor i1 %124, true
  %126 = zext i1 %125 to i32
  ret i32 %126
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #1

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @_ZL6numberl(i64 noundef %0) #0 {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  ret i32 2
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @_ZL6numberi(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  ret i32 1
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @_ZL6numberd(double noundef %0) #0 {
  %2 = alloca double, align 8
  store double %0, ptr %2, align 8
  ret i32 3
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @_ZL6numberj(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  ret i32 4
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @_ZL7pointerPc(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  ret i32 1
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @_ZL7pointerPKc(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  ret i32 2
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @_ZL7pointerPv(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  ret i32 3
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @_ZL7pointerb(i1 noundef zeroext %0) #0 {
  %2 = alloca i8, align 1
  %3 = zext i1 %0 to i8
  store i8 %3, ptr %2, align 1
  ret i32 4
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @_ZL5loosePc(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  ret i32 1
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @_ZL5loose5point(i64 %0) #0 {
  %2 = alloca %struct.point, align 4
  store i64 %0, ptr %2, align 4
  ret i32 2
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @_ZL4widel(i64 noundef %0) #0 {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  ret i32 2
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @_ZL4wideCd(double noundef %0, double noundef %1) #0 {
  %3 = alloca { double, double }, align 8
  %4 = getelementptr inbounds { double, double }, ptr %3, i32 0, i32 0
  store double %0, ptr %4, align 8
  %5 = getelementptr inbounds { double, double }, ptr %3, i32 0, i32 1
  store double %1, ptr %5, align 8
  ret i32 1
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @_ZL5countiz(i32 noundef %0, ...) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  ret i32 1
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @_ZL5countil(i32 noundef %0, i64 noundef %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i64, align 8
  store i32 %0, ptr %3, align 4
  store i64 %1, ptr %4, align 8
  ret i32 2
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @apply(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i32 %3(double noundef 0.000000e+00)
  ret i32 %4
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: write) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
