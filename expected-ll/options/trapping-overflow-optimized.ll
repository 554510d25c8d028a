; ModuleID = 'c-tests/options/trapping-overflow-optimized.c'
source_filename = "c-tests/options/trapping-overflow-optimized.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local i32 @checked(i32 noundef %0, i64 noundef %1, ptr noundef %2) #0 {
  %4 = alloca i32, align 4
  %5 = alloca i64, align 8
  %6 = alloca ptr, align 8
  store i32 %0, ptr %4, align 4, !tbaa !5
  store i64 %1, ptr %5, align 8, !tbaa !9
  store ptr %2, ptr %6, align 8, !tbaa !11
  %7 = load i32, ptr %4, align 4, !tbaa !5
  %8 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %7, i32 1), !nosanitize !13
  %9 = extractvalue { i32, i1 } %8, 0, !nosanitize !13
  %10 = extractvalue { i32, i1 } %8, 1, !nosanitize !13
  %11 = xor i1 %10, true, !nosanitize !13
  br i1 %11, label %13, label %12, !nosanitize !13

12:                                               ; preds = %85, %80, %72, %61, %31, %3
  call void @llvm.ubsantrap(i8 0) #3, !nosanitize !13
  unreachable, !nosanitize !13

13:                                               ; preds = %3
  store i32 %9, ptr %4, align 4, !tbaa !5
  %14 = load i64, ptr %5, align 8, !tbaa !9
  %15 = call { i64, i1 } @llvm.ssub.with.overflow.i64(i64 %14, i64 1), !nosanitize !13
  %16 = extractvalue { i64, i1 } %15, 0, !nosanitize !13
  %17 = extractvalue { i64, i1 } %15, 1, !nosanitize !13
  %18 = xor i1 %17, true, !nosanitize !13
  br i1 %18, label %20, label %19, !nosanitize !13

19:                                               ; preds = %66, %47, %41, %13
  call void @llvm.ubsantrap(i8 21) #3, !nosanitize !13
  unreachable, !nosanitize !13

20:                                               ; preds = %13
  store i64 %16, ptr %5, align 8, !tbaa !9
  %21 = load i32, ptr %4, align 4, !tbaa !5
  %22 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %21, i32 3), !nosanitize !13
  %23 = extractvalue { i32, i1 } %22, 0, !nosanitize !13
  %24 = extractvalue { i32, i1 } %22, 1, !nosanitize !13
  %25 = xor i1 %24, true, !nosanitize !13
  br i1 %25, label %27, label %26, !nosanitize !13

26:                                               ; preds = %54, %20
  call void @llvm.ubsantrap(i8 12) #3, !nosanitize !13
  unreachable, !nosanitize !13

27:                                               ; preds = %20
  store i32 %23, ptr %4, align 4, !tbaa !5
  %28 = load i32, ptr %4, align 4, !tbaa !5
  %29 = load ptr, ptr %6, align 8, !tbaa !11
  %30 = load atomic i32, ptr %29 seq_cst, align 4, !tbaa !14
  br label %31

31:                                               ; preds = %37, %27
  %32 = phi i32 [ %30, %27 ], [ %39, %37 ]
  %33 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %32, i32 %28), !nosanitize !13
  %34 = extractvalue { i32, i1 } %33, 0, !nosanitize !13
  %35 = extractvalue { i32, i1 } %33, 1, !nosanitize !13
  %36 = xor i1 %35, true, !nosanitize !13
  br i1 %36, label %37, label %12, !nosanitize !13

37:                                               ; preds = %31
  %38 = cmpxchg ptr %29, i32 %32, i32 %34 seq_cst seq_cst, align 4
  %39 = extractvalue { i32, i1 } %38, 0
  %40 = extractvalue { i32, i1 } %38, 1
  br i1 %40, label %41, label %31

41:                                               ; preds = %37
  %42 = load i32, ptr %4, align 4, !tbaa !5
  %43 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 0, i32 %42), !nosanitize !13
  %44 = extractvalue { i32, i1 } %43, 0, !nosanitize !13
  %45 = extractvalue { i32, i1 } %43, 1, !nosanitize !13
  %46 = xor i1 %45, true, !nosanitize !13
  br i1 %46, label %47, label %19, !nosanitize !13

47:                                               ; preds = %41
  %48 = sext i32 %44 to i64
  %49 = load i32, ptr %4, align 4, !tbaa !5
  %50 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %49, i32 1), !nosanitize !13
  %51 = extractvalue { i32, i1 } %50, 0, !nosanitize !13
  %52 = extractvalue { i32, i1 } %50, 1, !nosanitize !13
  %53 = xor i1 %52, true, !nosanitize !13
  br i1 %53, label %54, label %19, !nosanitize !13

54:                                               ; preds = %47
  %55 = sext i32 %51 to i64
  %56 = load i64, ptr %5, align 8, !tbaa !9
  %57 = call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %55, i64 %56), !nosanitize !13
  %58 = extractvalue { i64, i1 } %57, 0, !nosanitize !13
  %59 = extractvalue { i64, i1 } %57, 1, !nosanitize !13
  %60 = xor i1 %59, true, !nosanitize !13
  br i1 %60, label %61, label %26, !nosanitize !13

61:                                               ; preds = %54
  %62 = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %48, i64 %58), !nosanitize !13
  %63 = extractvalue { i64, i1 } %62, 0, !nosanitize !13
  %64 = extractvalue { i64, i1 } %62, 1, !nosanitize !13
  %65 = xor i1 %64, true, !nosanitize !13
  br i1 %65, label %66, label %12, !nosanitize !13

66:                                               ; preds = %61
  %67 = load i32, ptr %4, align 4, !tbaa !5
  %68 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 0, i32 %67), !nosanitize !13
  %69 = extractvalue { i32, i1 } %68, 0, !nosanitize !13
  %70 = extractvalue { i32, i1 } %68, 1, !nosanitize !13
  %71 = xor i1 %70, true, !nosanitize !13
  br i1 %71, label %72, label %19, !nosanitize !13

72:                                               ; preds = %66
  %73 = icmp slt i32 %67, 0, !nosanitize !13
  %74 = select i1 %73, i32 %69, i32 %67, !nosanitize !13
  %75 = sext i32 %74 to i64
  %76 = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %63, i64 %75), !nosanitize !13
  %77 = extractvalue { i64, i1 } %76, 0, !nosanitize !13
  %78 = extractvalue { i64, i1 } %76, 1, !nosanitize !13
  %79 = xor i1 %78, true, !nosanitize !13
  br i1 %79, label %80, label %12, !nosanitize !13

80:                                               ; preds = %72
  %81 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 2147483647, i32 1), !nosanitize !13
  %82 = extractvalue { i32, i1 } %81, 0, !nosanitize !13
  %83 = extractvalue { i32, i1 } %81, 1, !nosanitize !13
  %84 = xor i1 %83, true, !nosanitize !13
  br i1 %84, label %85, label %12, !nosanitize !13

85:                                               ; preds = %80
  %86 = sext i32 %82 to i64
  %87 = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %77, i64 %86), !nosanitize !13
  %88 = extractvalue { i64, i1 } %87, 0, !nosanitize !13
  %89 = extractvalue { i64, i1 } %87, 1, !nosanitize !13
  %90 = xor i1 %89, true, !nosanitize !13
  br i1 %90, label %91, label %12, !nosanitize !13

91:                                               ; preds = %85
  %92 = trunc i64 %88 to i32
  ret i32 %92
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

; Function Attrs: nounwind uwtable
define dso_local i32 @unchecked(i16 noundef signext %0, i8 noundef zeroext %1, i16 noundef zeroext %2, i32 noundef %3, ptr noundef %4) #0 {
  %6 = alloca i16, align 2
  %7 = alloca i8, align 1
  %8 = alloca i16, align 2
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 8
  store i16 %0, ptr %6, align 2, !tbaa !15
  store i8 %1, ptr %7, align 1, !tbaa !14
  store i16 %2, ptr %8, align 2, !tbaa !15
  store i32 %3, ptr %9, align 4, !tbaa !5
  store ptr %4, ptr %10, align 8, !tbaa !11
  %11 = load i16, ptr %6, align 2, !tbaa !15
  %12 = add i16 %11, 1
  store i16 %12, ptr %6, align 2, !tbaa !15
  %13 = load ptr, ptr %10, align 8, !tbaa !11
  %14 = getelementptr inbounds i32, ptr %13, i32 1
  store ptr %14, ptr %10, align 8, !tbaa !11
  %15 = load i32, ptr %9, align 4, !tbaa !5
  %16 = mul i32 %15, 2
  %17 = add i32 %16, -1
  %18 = add i32 %17, 3
  store i32 %18, ptr %9, align 4, !tbaa !5
  %19 = load i16, ptr %6, align 2, !tbaa !15
  %20 = sext i16 %19 to i32
  %21 = load i16, ptr %6, align 2, !tbaa !15
  %22 = sext i16 %21 to i32
  %23 = mul nsw i32 %20, %22
  store i32 %23, ptr %9, align 4, !tbaa !5
  %24 = load i8, ptr %7, align 1, !tbaa !14
  %25 = zext i8 %24 to i32
  %26 = load i16, ptr %8, align 2, !tbaa !15
  %27 = zext i16 %26 to i32
  %28 = mul nsw i32 %25, %27
  store i32 %28, ptr %9, align 4, !tbaa !5
  %29 = load i16, ptr %6, align 2, !tbaa !15
  %30 = sext i16 %29 to i32
  %31 = sub nsw i32 0, %30
  store i32 %31, ptr %9, align 4, !tbaa !5
  %32 = load i16, ptr %8, align 2, !tbaa !15
  %33 = zext i16 %32 to i32
  %34 = load i16, ptr %8, align 2, !tbaa !15
  %35 = zext i16 %34 to i32
  %36 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %33, i32 %35), !nosanitize !13
  %37 = extractvalue { i32, i1 } %36, 0, !nosanitize !13
  %38 = extractvalue { i32, i1 } %36, 1, !nosanitize !13
  %39 = xor i1 %38, true, !nosanitize !13
  br i1 %39, label %41, label %40, !nosanitize !13

40:                                               ; preds = %5
  call void @llvm.ubsantrap(i8 12) #3, !nosanitize !13
  unreachable, !nosanitize !13

41:                                               ; preds = %5
  ret i32 %37
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { cold noreturn nounwind }
attributes #3 = { noreturn nounwind }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"long", !7, i64 0}
!11 = !{!12, !12, i64 0}
!12 = !{!"any pointer", !7, i64 0}
!13 = !{}
!14 = !{!7, !7, i64 0}
!15 = !{!16, !16, i64 0}
!16 = !{!"short", !7, i64 0}
