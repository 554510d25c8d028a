; ModuleID = 'c-tests/intrinsics/known-answers.c'
source_filename = "c-tests/intrinsics/known-answers.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [17 x i8] c"\19=\E3\BE\A0\F4\E2+\9A\C6\8D*\E9\F8H\08\00", align 1
@.str.1 = private unnamed_addr constant [17 x i8] c"\A0\FA\FE\17\88T,\B1#\A399*lv\05\00", align 1
@.str.2 = private unnamed_addr constant [10 x i8] c"123456789\00", align 1
@.str.3 = private unnamed_addr constant [6 x i8] c"%08x\0A\00", align 1
@.str.4 = private unnamed_addr constant [4 x i8] c"%x\0A\00", align 1
@.str.5 = private unnamed_addr constant [5 x i8] c"%02x\00", align 1
@.str.6 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i8, align 1
  %2 = alloca i8, align 1
  %3 = alloca i8, align 1
  %4 = alloca i8, align 1
  %5 = alloca i8, align 1
  %6 = alloca i8, align 1
  %7 = alloca i8, align 1
  %8 = alloca i8, align 1
  %9 = alloca i8, align 1
  %10 = alloca i8, align 1
  %11 = alloca i8, align 1
  %12 = alloca i8, align 1
  %13 = alloca i8, align 1
  %14 = alloca i8, align 1
  %15 = alloca i8, align 1
  %16 = alloca i8, align 1
  %17 = alloca <16 x i8>, align 16
  %18 = alloca float, align 4
  %19 = alloca <4 x float>, align 16
  %20 = alloca float, align 4
  %21 = alloca float, align 4
  %22 = alloca float, align 4
  %23 = alloca float, align 4
  %24 = alloca <4 x float>, align 16
  %25 = alloca <4 x float>, align 16
  %26 = alloca <4 x float>, align 16
  %27 = alloca <4 x float>, align 16
  %28 = alloca <4 x float>, align 16
  %29 = alloca i64, align 8
  %30 = alloca i64, align 8
  %31 = alloca <2 x i64>, align 16
  %32 = alloca i64, align 8
  %33 = alloca i64, align 8
  %34 = alloca <2 x i64>, align 16
  %35 = alloca i8, align 1
  %36 = alloca i8, align 1
  %37 = alloca i8, align 1
  %38 = alloca i8, align 1
  %39 = alloca i8, align 1
  %40 = alloca i8, align 1
  %41 = alloca i8, align 1
  %42 = alloca i8, align 1
  %43 = alloca i8, align 1
  %44 = alloca i8, align 1
  %45 = alloca i8, align 1
  %46 = alloca i8, align 1
  %47 = alloca i8, align 1
  %48 = alloca i8, align 1
  %49 = alloca i8, align 1
  %50 = alloca i8, align 1
  %51 = alloca i32, align 4
  %52 = alloca i8, align 1
  %53 = alloca <2 x i64>, align 16
  %54 = alloca <2 x i64>, align 16
  %55 = alloca ptr, align 8
  %56 = alloca ptr, align 8
  %57 = alloca i32, align 4
  %58 = alloca <2 x i64>, align 16
  %59 = alloca <2 x i64>, align 16
  %60 = alloca i32, align 4
  %61 = alloca ptr, align 8
  %62 = alloca <2 x i64>, align 16
  store i32 0, ptr %57, align 4
  store ptr @.str, ptr %55, align 8
  %63 = load ptr, ptr %55, align 8
  %64 = load <2 x i64>, ptr %63, align 1
  store <2 x i64> %64, ptr %58, align 16
  store ptr @.str.1, ptr %56, align 8
  %65 = load ptr, ptr %56, align 8
  %66 = load <2 x i64>, ptr %65, align 1
  store <2 x i64> %66, ptr %59, align 16
  %67 = load <2 x i64>, ptr %58, align 16
  %68 = load <2 x i64>, ptr %59, align 16
  store <2 x i64> %67, ptr %53, align 16
  store <2 x i64> %68, ptr %54, align 16
  %69 = load <2 x i64>, ptr %53, align 16
  %70 = load <2 x i64>, ptr %54, align 16
  %71 = call <2 x i64> @llvm.x86.aesni.aesenc(<2 x i64> %69, <2 x i64> %70)
  call void @show(<2 x i64> noundef %71)
  store i32 -1, ptr %60, align 4
  store ptr @.str.2, ptr %61, align 8
  br label %72

72:                                               ; preds = %83, %0
  %73 = load ptr, ptr %61, align 8
  %74 = load i8, ptr %73, align 1
  %75 = icmp ne i8 %74, 0
  br i1 %75, label %76, label %86

76:                                               ; preds = %72
  %77 = load i32, ptr %60, align 4
  %78 = load ptr, ptr %61, align 8
  %79 = load i8, ptr %78, align 1
  store i32 %77, ptr %51, align 4
  store i8 %79, ptr %52, align 1
  %80 = load i32, ptr %51, align 4
  %81 = load i8, ptr %52, align 1
  %82 = call i32 @llvm.x86.sse42.crc32.32.8(i32 %80, i8 %81)
  store i32 %82, ptr %60, align 4
  br label %83

83:                                               ; preds = %76
  %84 = load ptr, ptr %61, align 8
  %85 = getelementptr inbounds i8, ptr %84, i32 1
  store ptr %85, ptr %61, align 8
  br label %72, !llvm.loop !6

86:                                               ; preds = %72
  %87 = load i32, ptr %60, align 4
  %88 = xor i32 %87, -1
  %89 = call i32 (ptr, ...) @printf(ptr noundef @.str.3, i32 noundef %88)
  store i8 0, ptr %35, align 1
  store i8 1, ptr %36, align 1
  store i8 2, ptr %37, align 1
  store i8 3, ptr %38, align 1
  store i8 4, ptr %39, align 1
  store i8 5, ptr %40, align 1
  store i8 6, ptr %41, align 1
  store i8 7, ptr %42, align 1
  store i8 8, ptr %43, align 1
  store i8 9, ptr %44, align 1
  store i8 10, ptr %45, align 1
  store i8 11, ptr %46, align 1
  store i8 12, ptr %47, align 1
  store i8 13, ptr %48, align 1
  store i8 14, ptr %49, align 1
  store i8 15, ptr %50, align 1
  %90 = load i8, ptr %50, align 1
  %91 = load i8, ptr %49, align 1
  %92 = load i8, ptr %48, align 1
  %93 = load i8, ptr %47, align 1
  %94 = load i8, ptr %46, align 1
  %95 = load i8, ptr %45, align 1
  %96 = load i8, ptr %44, align 1
  %97 = load i8, ptr %43, align 1
  %98 = load i8, ptr %42, align 1
  %99 = load i8, ptr %41, align 1
  %100 = load i8, ptr %40, align 1
  %101 = load i8, ptr %39, align 1
  %102 = load i8, ptr %38, align 1
  %103 = load i8, ptr %37, align 1
  %104 = load i8, ptr %36, align 1
  %105 = load i8, ptr %35, align 1
  store i8 %90, ptr %1, align 1
  store i8 %91, ptr %2, align 1
  store i8 %92, ptr %3, align 1
  store i8 %93, ptr %4, align 1
  store i8 %94, ptr %5, align 1
  store i8 %95, ptr %6, align 1
  store i8 %96, ptr %7, align 1
  store i8 %97, ptr %8, align 1
  store i8 %98, ptr %9, align 1
  store i8 %99, ptr %10, align 1
  store i8 %100, ptr %11, align 1
  store i8 %101, ptr %12, align 1
  store i8 %102, ptr %13, align 1
  store i8 %103, ptr %14, align 1
  store i8 %104, ptr %15, align 1
  store i8 %105, ptr %16, align 1
  %106 = load i8, ptr %16, align 1
  %107 = insertelement <16 x i8> poison, i8 %106, i32 0
  %108 = load i8, ptr %15, align 1
  %109 = insertelement <16 x i8> %107, i8 %108, i32 1
  %110 = load i8, ptr %14, align 1
  %111 = insertelement <16 x i8> %109, i8 %110, i32 2
  %112 = load i8, ptr %13, align 1
  %113 = insertelement <16 x i8> %111, i8 %112, i32 3
  %114 = load i8, ptr %12, align 1
  %115 = insertelement <16 x i8> %113, i8 %114, i32 4
  %116 = load i8, ptr %11, align 1
  %117 = insertelement <16 x i8> %115, i8 %116, i32 5
  %118 = load i8, ptr %10, align 1
  %119 = insertelement <16 x i8> %117, i8 %118, i32 6
  %120 = load i8, ptr %9, align 1
  %121 = insertelement <16 x i8> %119, i8 %120, i32 7
  %122 = load i8, ptr %8, align 1
  %123 = insertelement <16 x i8> %121, i8 %122, i32 8
  %124 = load i8, ptr %7, align 1
  %125 = insertelement <16 x i8> %123, i8 %124, i32 9
  %126 = load i8, ptr %6, align 1
  %127 = insertelement <16 x i8> %125, i8 %126, i32 10
  %128 = load i8, ptr %5, align 1
  %129 = insertelement <16 x i8> %127, i8 %128, i32 11
  %130 = load i8, ptr %4, align 1
  %131 = insertelement <16 x i8> %129, i8 %130, i32 12
  %132 = load i8, ptr %3, align 1
  %133 = insertelement <16 x i8> %131, i8 %132, i32 13
  %134 = load i8, ptr %2, align 1
  %135 = insertelement <16 x i8> %133, i8 %134, i32 14
  %136 = load i8, ptr %1, align 1
  %137 = insertelement <16 x i8> %135, i8 %136, i32 15
  store <16 x i8> %137, ptr %17, align 16
  %138 = load <16 x i8>, ptr %17, align 16
  %139 = bitcast <16 x i8> %138 to <2 x i64>
  store <2 x i64> %139, ptr %62, align 16
  %140 = load <2 x i64>, ptr %62, align 16
  %141 = bitcast <2 x i64> %140 to <16 x i8>
  %142 = load <2 x i64>, ptr %62, align 16
  %143 = bitcast <2 x i64> %142 to <4 x i32>
  %144 = shufflevector <4 x i32> %143, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %145 = bitcast <4 x i32> %144 to <2 x i64>
  %146 = bitcast <2 x i64> %145 to <16 x i8>
  %147 = shufflevector <16 x i8> %146, <16 x i8> %141, <16 x i32> <i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19>
  %148 = bitcast <16 x i8> %147 to <2 x i64>
  call void @show(<2 x i64> noundef %148)
  store i64 0, ptr %29, align 8
  store i64 3, ptr %30, align 8
  %149 = load i64, ptr %30, align 8
  %150 = insertelement <2 x i64> poison, i64 %149, i32 0
  %151 = load i64, ptr %29, align 8
  %152 = insertelement <2 x i64> %150, i64 %151, i32 1
  store <2 x i64> %152, ptr %31, align 16
  %153 = load <2 x i64>, ptr %31, align 16
  store i64 0, ptr %32, align 8
  store i64 3, ptr %33, align 8
  %154 = load i64, ptr %33, align 8
  %155 = insertelement <2 x i64> poison, i64 %154, i32 0
  %156 = load i64, ptr %32, align 8
  %157 = insertelement <2 x i64> %155, i64 %156, i32 1
  store <2 x i64> %157, ptr %34, align 16
  %158 = load <2 x i64>, ptr %34, align 16
  %159 = call <2 x i64> @llvm.x86.pclmulqdq(<2 x i64> %153, <2 x i64> %158, i8 0)
  %160 = bitcast <2 x i64> %159 to <16 x i8>
  %161 = shufflevector <16 x i8> zeroinitializer, <16 x i8> %160, <16 x i32> <i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29>
  %162 = bitcast <16 x i8> %161 to <2 x i64>
  call void @show(<2 x i64> noundef %162)
  store float 1.000000e+00, ptr %20, align 4
  store float 4.000000e+00, ptr %21, align 4
  store float 9.000000e+00, ptr %22, align 4
  store float 1.600000e+01, ptr %23, align 4
  %163 = load float, ptr %20, align 4
  %164 = insertelement <4 x float> poison, float %163, i32 0
  %165 = load float, ptr %21, align 4
  %166 = insertelement <4 x float> %164, float %165, i32 1
  %167 = load float, ptr %22, align 4
  %168 = insertelement <4 x float> %166, float %167, i32 2
  %169 = load float, ptr %23, align 4
  %170 = insertelement <4 x float> %168, float %169, i32 3
  store <4 x float> %170, ptr %24, align 16
  %171 = load <4 x float>, ptr %24, align 16
  store <4 x float> %171, ptr %25, align 16
  %172 = load <4 x float>, ptr %25, align 16
  %173 = call <4 x float> @llvm.sqrt.v4f32(<4 x float> %172)
  store float 2.500000e+00, ptr %18, align 4
  %174 = load float, ptr %18, align 4
  %175 = insertelement <4 x float> poison, float %174, i32 0
  %176 = load float, ptr %18, align 4
  %177 = insertelement <4 x float> %175, float %176, i32 1
  %178 = load float, ptr %18, align 4
  %179 = insertelement <4 x float> %177, float %178, i32 2
  %180 = load float, ptr %18, align 4
  %181 = insertelement <4 x float> %179, float %180, i32 3
  store <4 x float> %181, ptr %19, align 16
  %182 = load <4 x float>, ptr %19, align 16
  store <4 x float> %173, ptr %26, align 16
  store <4 x float> %182, ptr %27, align 16
  %183 = load <4 x float>, ptr %26, align 16
  %184 = load <4 x float>, ptr %27, align 16
  %185 = fcmp olt <4 x float> %183, %184
  %186 = sext <4 x i1> %185 to <4 x i32>
  %187 = bitcast <4 x i32> %186 to <4 x float>
  store <4 x float> %187, ptr %28, align 16
  %188 = load <4 x float>, ptr %28, align 16
  %189 = call i32 @llvm.x86.sse.movmsk.ps(<4 x float> %188)
  %190 = call i32 (ptr, ...) @printf(ptr noundef @.str.4, i32 noundef %189)
  %191 = load i32, ptr %57, align 4
  ret i32 %191
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @show(<2 x i64> noundef %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca <2 x i64>, align 16
  %4 = alloca <2 x i64>, align 16
  %5 = alloca [16 x i8], align 16
  %6 = alloca i32, align 4
  store <2 x i64> %0, ptr %4, align 16
  %7 = getelementptr inbounds [16 x i8], ptr %5, i64 0, i64 0
  %8 = load <2 x i64>, ptr %4, align 16
  store ptr %7, ptr %2, align 8
  store <2 x i64> %8, ptr %3, align 16
  %9 = load <2 x i64>, ptr %3, align 16
  %10 = load ptr, ptr %2, align 8
  store <2 x i64> %9, ptr %10, align 1
  store i32 0, ptr %6, align 4
  br label %11

11:                                               ; preds = %21, %1
  %12 = load i32, ptr %6, align 4
  %13 = icmp slt i32 %12, 16
  br i1 %13, label %14, label %24

14:                                               ; preds = %11
  %15 = load i32, ptr %6, align 4
  %16 = sext i32 %15 to i64
  %17 = getelementptr inbounds [16 x i8], ptr %5, i64 0, i64 %16
  %18 = load i8, ptr %17, align 1
  %19 = zext i8 %18 to i32
  %20 = call i32 (ptr, ...) @printf(ptr noundef @.str.5, i32 noundef %19)
  br label %21

21:                                               ; preds = %14
  %22 = load i32, ptr %6, align 4
  %23 = add nsw i32 %22, 1
  store i32 %23, ptr %6, align 4
  br label %11, !llvm.loop !8

24:                                               ; preds = %11
  %25 = call i32 @puts(ptr noundef @.str.6)
  ret void
}

declare i32 @printf(ptr noundef, ...) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x i64> @llvm.x86.pclmulqdq(<2 x i64>, <2 x i64>, i8 immarg) #2

declare i32 @puts(ptr noundef) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x i64> @llvm.x86.aesni.aesenc(<2 x i64>, <2 x i64>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.x86.sse42.crc32.32.8(i32, i8) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.x86.sse.movmsk.ps(<4 x float>) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.sqrt.v4f32(<4 x float>) #3

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="128" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+aes,+cmov,+crc32,+cx8,+fxsr,+mmx,+pclmul,+popcnt,+sse,+sse2,+sse3,+sse4.1,+sse4.2,+ssse3,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+aes,+cmov,+crc32,+cx8,+fxsr,+mmx,+pclmul,+popcnt,+sse,+sse2,+sse3,+sse4.1,+sse4.2,+ssse3,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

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
