; ModuleID = 'c-tests/builtins/bit-operations.c'
source_filename = "c-tests/builtins/bit-operations.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@folded = dso_local global [17 x i64] [i64 26, i64 3, i64 10, i64 2, i64 0, i64 4, i64 4, i64 25, i64 57, i64 10240, i64 2882303761517117440, i64 20, i64 10, i64 5, i64 2, i64 -1, i64 2], align 16
@.str = private unnamed_addr constant [11 x i8] c"%llx %llx\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca [17 x i64], align 16
  %4 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  store i32 40, ptr %2, align 4
  %5 = load i32, ptr %2, align 4
  %6 = call i32 @llvm.ctlz.i32(i32 %5, i1 true)
  %7 = sext i32 %6 to i64
  store i64 %7, ptr %3, align 8
  %8 = getelementptr inbounds i64, ptr %3, i64 1
  %9 = load i32, ptr %2, align 4
  %10 = sext i32 %9 to i64
  %11 = call i64 @llvm.cttz.i64(i64 %10, i1 true)
  %12 = trunc i64 %11 to i32
  %13 = sext i32 %12 to i64
  store i64 %13, ptr %8, align 8
  %14 = getelementptr inbounds i64, ptr %3, i64 2
  %15 = load i32, ptr %2, align 4
  %16 = trunc i32 %15 to i16
  %17 = call i16 @llvm.ctlz.i16(i16 %16, i1 true)
  %18 = zext i16 %17 to i32
  %19 = sext i32 %18 to i64
  store i64 %19, ptr %14, align 8
  %20 = getelementptr inbounds i64, ptr %3, i64 3
  %21 = load i32, ptr %2, align 4
  %22 = sext i32 %21 to i64
  %23 = call i64 @llvm.ctpop.i64(i64 %22)
  %24 = trunc i64 %23 to i32
  %25 = sext i32 %24 to i64
  store i64 %25, ptr %20, align 8
  %26 = getelementptr inbounds i64, ptr %3, i64 4
  %27 = load i32, ptr %2, align 4
  %28 = sext i32 %27 to i64
  %29 = call i64 @llvm.ctpop.i64(i64 %28)
  %30 = and i64 %29, 1
  %31 = trunc i64 %30 to i32
  %32 = sext i32 %31 to i64
  store i64 %32, ptr %26, align 8
  %33 = getelementptr inbounds i64, ptr %3, i64 5
  %34 = load i32, ptr %2, align 4
  %35 = call i32 @llvm.cttz.i32(i32 %34, i1 true)
  %36 = add i32 %35, 1
  %37 = icmp eq i32 %34, 0
  %38 = select i1 %37, i32 0, i32 %36
  %39 = sext i32 %38 to i64
  store i64 %39, ptr %33, align 8
  %40 = getelementptr inbounds i64, ptr %3, i64 6
  %41 = load i32, ptr %2, align 4
  %42 = sext i32 %41 to i64
  %43 = call i64 @llvm.cttz.i64(i64 %42, i1 true)
  %44 = add i64 %43, 1
  %45 = icmp eq i64 %42, 0
  %46 = select i1 %45, i64 0, i64 %44
  %47 = trunc i64 %46 to i32
  %48 = sext i32 %47 to i64
  store i64 %48, ptr %40, align 8
  %49 = getelementptr inbounds i64, ptr %3, i64 7
  %50 = load i32, ptr %2, align 4
  %51 = sub nsw i32 0, %50
  %52 = icmp slt i32 %51, 0
  %53 = xor i32 %51, -1
  %54 = select i1 %52, i32 %53, i32 %51
  %55 = call i32 @llvm.ctlz.i32(i32 %54, i1 false)
  %56 = sub i32 %55, 1
  %57 = sext i32 %56 to i64
  store i64 %57, ptr %49, align 8
  %58 = getelementptr inbounds i64, ptr %3, i64 8
  %59 = load i32, ptr %2, align 4
  %60 = sext i32 %59 to i64
  %61 = icmp slt i64 %60, 0
  %62 = xor i64 %60, -1
  %63 = select i1 %61, i64 %62, i64 %60
  %64 = call i64 @llvm.ctlz.i64(i64 %63, i1 false)
  %65 = sub i64 %64, 1
  %66 = trunc i64 %65 to i32
  %67 = sext i32 %66 to i64
  store i64 %67, ptr %58, align 8
  %68 = getelementptr inbounds i64, ptr %3, i64 9
  %69 = load i32, ptr %2, align 4
  %70 = trunc i32 %69 to i16
  %71 = call i16 @llvm.bswap.i16(i16 %70)
  %72 = zext i16 %71 to i64
  store i64 %72, ptr %68, align 8
  %73 = getelementptr inbounds i64, ptr %3, i64 10
  %74 = load i32, ptr %2, align 4
  %75 = sext i32 %74 to i64
  %76 = call i64 @llvm.bswap.i64(i64 %75)
  store i64 %76, ptr %73, align 8
  %77 = getelementptr inbounds i64, ptr %3, i64 11
  %78 = load i32, ptr %2, align 4
  %79 = trunc i32 %78 to i8
  %80 = call i8 @llvm.bitreverse.i8(i8 %79)
  %81 = zext i8 %80 to i64
  store i64 %81, ptr %77, align 8
  %82 = getelementptr inbounds i64, ptr %3, i64 12
  %83 = load i32, ptr %2, align 4
  %84 = call i32 @llvm.fshl.i32(i32 %83, i32 %83, i32 30)
  %85 = zext i32 %84 to i64
  store i64 %85, ptr %82, align 8
  %86 = getelementptr inbounds i64, ptr %3, i64 13
  %87 = load i32, ptr %2, align 4
  %88 = trunc i32 %87 to i8
  %89 = call i8 @llvm.fshr.i8(i8 %88, i8 %88, i8 11)
  %90 = zext i8 %89 to i64
  store i64 %90, ptr %86, align 8
  %91 = getelementptr inbounds i64, ptr %3, i64 14
  %92 = load i32, ptr %2, align 4
  %93 = trunc i32 %92 to i8
  %94 = call i8 @llvm.ctlz.i8(i8 %93, i1 true)
  %95 = zext i8 %94 to i32
  %96 = sext i32 %95 to i64
  store i64 %96, ptr %91, align 8
  %97 = getelementptr inbounds i64, ptr %3, i64 15
  %98 = load i32, ptr %2, align 4
  %99 = sext i32 %98 to i64
  %100 = load i32, ptr %2, align 4
  %101 = sext i32 %100 to i64
  %102 = sub i64 %99, %101
  %103 = call i64 @llvm.cttz.i64(i64 %102, i1 true)
  %104 = trunc i64 %103 to i32
  %105 = icmp eq i64 %102, 0
  %106 = select i1 %105, i32 -1, i32 %104
  %107 = sext i32 %106 to i64
  store i64 %107, ptr %97, align 8
  %108 = getelementptr inbounds i64, ptr %3, i64 16
  %109 = load i32, ptr %2, align 4
  %110 = sext i32 %109 to i128
  %111 = call i128 @llvm.ctpop.i128(i128 %110)
  %112 = trunc i128 %111 to i32
  %113 = sext i32 %112 to i64
  store i64 %113, ptr %108, align 8
  store i32 0, ptr %4, align 4
  br label %114

114:                                              ; preds = %128, %0
  %115 = load i32, ptr %4, align 4
  %116 = zext i32 %115 to i64
  %117 = icmp ult i64 %116, 17
  br i1 %117, label %118, label %131

118:                                              ; preds = %114
  %119 = load i32, ptr %4, align 4
  %120 = zext i32 %119 to i64
  %121 = getelementptr inbounds [17 x i64], ptr @folded, i64 0, i64 %120
  %122 = load i64, ptr %121, align 8
  %123 = load i32, ptr %4, align 4
  %124 = zext i32 %123 to i64
  %125 = getelementptr inbounds [17 x i64], ptr %3, i64 0, i64 %124
  %126 = load i64, ptr %125, align 8
  %127 = call i32 (ptr, ...) @printf(ptr noundef @.str, i64 noundef %122, i64 noundef %126)
  br label %128

128:                                              ; preds = %118
  %129 = load i32, ptr %4, align 4
  %130 = add i32 %129, 1
  store i32 %130, ptr %4, align 4
  br label %114, !llvm.loop !6

131:                                              ; preds = %114
  %132 = load i32, ptr %2, align 4
  %133 = call i32 @llvm.abs.i32(i32 %132, i1 true)
  %134 = sext i32 %133 to i64
  %135 = load i32, ptr %2, align 4
  %136 = sub nsw i32 0, %135
  %137 = sext i32 %136 to i64
  %138 = call i64 @llvm.abs.i64(i64 %137, i1 true)
  %139 = sub nsw i64 %134, %138
  %140 = trunc i64 %139 to i32
  ret i32 %140
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctlz.i32(i32, i1 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.cttz.i64(i64, i1 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.ctlz.i16(i16, i1 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctpop.i64(i64) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.cttz.i32(i32, i1 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctlz.i64(i64, i1 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.bswap.i16(i16) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.bswap.i64(i64) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.bitreverse.i8(i8) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.fshl.i32(i32, i32, i32) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.fshr.i8(i8, i8, i8) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.ctlz.i8(i8, i1 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i128 @llvm.ctpop.i128(i128) #1

declare i32 @printf(ptr noundef, ...) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.abs.i32(i32, i1 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.abs.i64(i64, i1 immarg) #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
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
