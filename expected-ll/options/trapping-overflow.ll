; ModuleID = 'c-tests/options/trapping-overflow.c'
source_filename = "c-tests/options/trapping-overflow.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @checked(i32 noundef %0, i64 noundef %1, ptr noundef %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca i64, align 8
  %6 = alloca ptr, align 8
  store i32 %0, ptr %4, align 4
  store i64 %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load i32, ptr %4, align 4
  %8 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %7, i32 1), !nosanitize !6
  %9 = extractvalue { i32, i1 } %8, 0, !nosanitize !6
  %10 = extractvalue { i32, i1 } %8, 1, !nosanitize !6
  %11 = xor i1 %10, true, !nosanitize !6
  br i1 %11, label %13, label %12, !nosanitize !6

12:                                               ; preds = %3
  call void @llvm.ubsantrap(i8 0) #3, !nosanitize !6
  unreachable, !nosanitize !6

13:                                               ; preds = %3
  store i32 %9, ptr %4, align 4
  %14 = load i64, ptr %5, align 8
  %15 = call { i64, i1 } @llvm.ssub.with.overflow.i64(i64 %14, i64 1), !nosanitize !6
  %16 = extractvalue { i64, i1 } %15, 0, !nosanitize !6
  %17 = extractvalue { i64, i1 } %15, 1, !nosanitize !6
  %18 = xor i1 %17, true, !nosanitize !6
  br i1 %18, label %20, label %19, !nosanitize !6

19:                                               ; preds = %13
  call void @llvm.ubsantrap(i8 21) #3, !nosanitize !6
  unreachable, !nosanitize !6

20:                                               ; preds = %13
  store i64 %16, ptr %5, align 8
  %21 = load i32, ptr %4, align 4
  %22 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %21, i32 3), !nosanitize !6
  %23 = extractvalue { i32, i1 } %22, 0, !nosanitize !6
  %24 = extractvalue { i32, i1 } %22, 1, !nosanitize !6
  %25 = xor i1 %24, true, !nosanitize !6
  br i1 %25, label %27, label %26, !nosanitize !6

26:                                               ; preds = %20
  call void @llvm.ubsantrap(i8 12) #3, !nosanitize !6
  unreachable, !nosanitize !6

27:                                               ; preds = %20
  store i32 %23, ptr %4, align 4
  %28 = load i32, ptr %4, align 4
  %29 = load ptr, ptr %6, align 8
  %30 = load atomic i32, ptr %29 seq_cst, align 4
  br label %31

31:                                               ; preds = %38, %27
  %32 = phi i32 [ %30, %27 ], [ %40, %38 ]
  %33 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %32, i32 %28), !nosanitize !6
  %34 = extractvalue { i32, i1 } %33, 0, !nosanitize !6
  %35 = extractvalue { i32, i1 } %33, 1, !nosanitize !6
  %36 = xor i1 %35, true, !nosanitize !6
  br i1 %36, label %38, label %37, !nosanitize !6

37:                                               ; preds = %31
  call void @llvm.ubsantrap(i8 0) #3, !nosanitize !6
  unreachable, !nosanitize !6

38:                                               ; preds = %31
  %39 = cmpxchg ptr %29, i32 %32, i32 %34 seq_cst seq_cst, align 4
  %40 = extractvalue { i32, i1 } %39, 0
  %41 = extractvalue { i32, i1 } %39, 1
  br i1 %41, label %42, label %31

42:                                               ; preds = %38
  %43 = load i32, ptr %4, align 4
  %44 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 0, i32 %43), !nosanitize !6
  %45 = extractvalue { i32, i1 } %44, 0, !nosanitize !6
  %46 = extractvalue { i32, i1 } %44, 1, !nosanitize !6
  %47 = xor i1 %46, true, !nosanitize !6
  br i1 %47, label %49, label %48, !nosanitize !6

48:                                               ; preds = %42
  call void @llvm.ubsantrap(i8 21) #3, !nosanitize !6
  unreachable, !nosanitize !6

49:                                               ; preds = %42
  %50 = sext i32 %45 to i64
  %51 = load i32, ptr %4, align 4
  %52 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %51, i32 1), !nosanitize !6
  %53 = extractvalue { i32, i1 } %52, 0, !nosanitize !6
  %54 = extractvalue { i32, i1 } %52, 1, !nosanitize !6
  %55 = xor i1 %54, true, !nosanitize !6
  br i1 %55, label %57, label %56, !nosanitize !6

56:                                               ; preds = %49
  call void @llvm.ubsantrap(i8 21) #3, !nosanitize !6
  unreachable, !nosanitize !6

57:                                               ; preds = %49
  %58 = sext i32 %53 to i64
  %59 = load i64, ptr %5, align 8
  %60 = call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %58, i64 %59), !nosanitize !6
  %61 = extractvalue { i64, i1 } %60, 0, !nosanitize !6
  %62 = extractvalue { i64, i1 } %60, 1, !nosanitize !6
  %63 = xor i1 %62, true, !nosanitize !6
  br i1 %63, label %65, label %64, !nosanitize !6

64:                                               ; preds = %57
  call void @llvm.ubsantrap(i8 12) #3, !nosanitize !6
  unreachable, !nosanitize !6

65:                                               ; preds = %57
  %66 = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %50, i64 %61), !nosanitize !6
  %67 = extractvalue { i64, i1 } %66, 0, !nosanitize !6
  %68 = extractvalue { i64, i1 } %66, 1, !nosanitize !6
  %69 = xor i1 %68, true, !nosanitize !6
  br i1 %69, label %71, label %70, !nosanitize !6

70:                                               ; preds = %65
  call void @llvm.ubsantrap(i8 0) #3, !nosanitize !6
  unreachable, !nosanitize !6

71:                                               ; preds = %65
  %72 = load i32, ptr %4, align 4
  %73 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 0, i32 %72), !nosanitize !6
  %74 = extractvalue { i32, i1 } %73, 0, !nosanitize !6
  %75 = extractvalue { i32, i1 } %73, 1, !nosanitize !6
  %76 = xor i1 %75, true, !nosanitize !6
  br i1 %76, label %78, label %77, !nosanitize !6

77:                                               ; preds = %71
  call void @llvm.ubsantrap(i8 21) #3, !nosanitize !6
  unreachable, !nosanitize !6

78:                                               ; preds = %71
  %79 = icmp slt i32 %72, 0, !nosanitize !6
  %80 = select i1 %79, i32 %74, i32 %72, !nosanitize !6
  %81 = sext i32 %80 to i64
  %82 = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %67, i64 %81), !nosanitize !6
  %83 = extractvalue { i64, i1 } %82, 0, !nosanitize !6
  %84 = extractvalue { i64, i1 } %82, 1, !nosanitize !6
  %85 = xor i1 %84, true, !nosanitize !6
  br i1 %85, label %87, label %86, !nosanitize !6

86:                                               ; preds = %78
  call void @llvm.ubsantrap(i8 0) #3, !nosanitize !6
  unreachable, !nosanitize !6

87:                                               ; preds = %78
  %88 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 2147483647, i32 1), !nosanitize !6
  %89 = extractvalue { i32, i1 } %88, 0, !nosanitize !6
  %90 = extractvalue { i32, i1 } %88, 1, !nosanitize !6
  %91 = xor i1 %90, true, !nosanitize !6
  br i1 %91, label %93, label %92, !nosanitize !6

92:                                               ; preds = %87
  call void @llvm.ubsantrap(i8 0) #3, !nosanitize !6
  unreachable, !nosanitize !6

93:                                               ; preds = %87
  %94 = sext i32 %89 to i64
  %95 = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %83, i64 %94), !nosanitize !6
  %96 = extractvalue { i64, i1 } %95, 0, !nosanitize !6
  %97 = extractvalue { i64, i1 } %95, 1, !nosanitize !6
  %98 = xor i1 %97, true, !nosanitize !6
  br i1 %98, label %100, label %99, !nosanitize !6

99:                                               ; preds = %93
  call void @llvm.ubsantrap(i8 0) #3, !nosanitize !6
  unreachable, !nosanitize !6

100:                                              ; preds = %93
  %101 = trunc i64 %96 to i32
  ret i32 %101
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32) #1

; Function Attrs: cold noreturn nounwind
declare void @llvm.ubsantrap(i8 immarg) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i64, i1 } @llvm.ssub.with.overflow.i64(i64, i64) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.smul.with.overflow.i32(i32, i32) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.ssub.with.overflow.i32(i32, i32) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i64, i1 } @llvm.smul.with.overflow.i64(i64, i64) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i64, i1 } @llvm.sadd.with.overflow.i64(i64, i64) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @unchecked(i16 noundef signext %0, i8 noundef zeroext %1, i16 noundef zeroext %2, i32 noundef %3, ptr noundef %4) #0 {
  %6 = alloca i16, align 2
  %7 = alloca i8, align 1
  %8 = alloca i16, align 2
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  store i16 %0, ptr %6, align 2
  store i8 %1, ptr %7, align 1
  store i16 %2, ptr %8, align 2
  store i32 %3, ptr %9, align 4
  store ptr %4, ptr %10, align 8
  %11 = load i16, ptr %6, align 2
  %12 = add i16 %11, 1
  store i16 %12, ptr %6, align 2
  %13 = load ptr, ptr %10, align 8
  %14 = getelementptr inbounds i32, ptr %13, i32 1
  store ptr %14, ptr %10, align 8
  %15 = load i32, ptr %9, align 4
  %16 = mul i32 %15, 2
  %17 = add i32 %16, -1
  %18 = add i32 %17, 3
  store i32 %18, ptr %9, align 4
  %19 = load i16, ptr %6, align 2
  %20 = sext i16 %19 to i32
  %21 = load i16, ptr %6, align 2
  %22 = sext i16 %21 to i32
  %23 = mul nsw i32 %20, %22
  store i32 %23, ptr %9, align 4
  %24 = load i8, ptr %7, align 1
  %25 = zext i8 %24 to i32
  %26 = load i16, ptr %8, align 2
  %27 = zext i16 %26 to i32
  %28 = mul nsw i32 %25, %27
  store i32 %28, ptr %9, align 4
  %29 = load i16, ptr %6, align 2
  %30 = sext i16 %29 to i32
  %31 = sub nsw i32 0, %30
  store i32 %31, ptr %9, align 4
  %32 = load i16, ptr %8, align 2
  %33 = zext i16 %32 to i32
  %34 = load i16, ptr %8, align 2
  %35 = zext i16 %34 to i32
  %36 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %33, i32 %35), !nosanitize !6
  %37 = extractvalue { i32, i1 } %36, 0, !nosanitize !6
  %38 = extractvalue { i32, i1 } %36, 1, !nosanitize !6
  %39 = xor i1 %38, true, !nosanitize !6
  br i1 %39, label %41, label %40, !nosanitize !6

40:                                               ; preds = %5
  call void @llvm.ubsantrap(i8 12) #3, !nosanitize !6
  unreachable, !nosanitize !6

41:                                               ; preds = %5
  ret i32 %37
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { cold noreturn nounwind }
attributes #3 = { noreturn nounwind }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!6 = !{}
