; ModuleID = 'c-tests/intrinsics/target-attribute.c'
source_filename = "c-tests/intrinsics/target-attribute.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.__loadu_si256 = type { <4 x i64> }

; Function Attrs: nounwind uwtable
define dso_local i32 @wide(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca <4 x i64>, align 32
  %4 = alloca <4 x i64>, align 32
  %5 = alloca <4 x i64>, align 32
  store ptr %0, ptr %2, align 8, !tbaa !5
  %6 = load ptr, ptr %2, align 8, !tbaa !5
  %7 = call <4 x i64> @_mm256_loadu_si256(ptr noundef %6)
  %8 = load ptr, ptr %2, align 8, !tbaa !5
  %9 = load <4 x i64>, ptr %8, align 32, !tbaa !9
  %10 = shufflevector <4 x i64> %9, <4 x i64> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  call void @llvm.lifetime.start.p0(i64 32, ptr %3) #9
  store <4 x i64> %7, ptr %3, align 32, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 32, ptr %4) #9
  store <4 x i64> %10, ptr %4, align 32, !tbaa !9
  %11 = call <4 x i64> @_mm256_cmpeq_epi8(ptr noundef byval(<4 x i64>) align 32 %3, ptr noundef byval(<4 x i64>) align 32 %4)
  call void @llvm.lifetime.end.p0(i64 32, ptr %3) #9
  call void @llvm.lifetime.end.p0(i64 32, ptr %4) #9
  call void @llvm.lifetime.start.p0(i64 32, ptr %5) #9
  store <4 x i64> %11, ptr %5, align 32, !tbaa !9
  %12 = call i32 @_mm256_movemask_epi8(ptr noundef byval(<4 x i64>) align 32 %5)
  call void @llvm.lifetime.end.p0(i64 32, ptr %5) #9
  ret i32 %12
}

; Function Attrs: alwaysinline nounwind uwtable
define internal i32 @_mm256_movemask_epi8(ptr noundef byval(<4 x i64>) align 32 %0) #1 {
  %2 = alloca <4 x i64>, align 32
  %3 = load <4 x i64>, ptr %0, align 32, !tbaa !9
  store <4 x i64> %3, ptr %2, align 32, !tbaa !9
  %4 = load <4 x i64>, ptr %2, align 32, !tbaa !9
  %5 = bitcast <4 x i64> %4 to <32 x i8>
  %6 = call i32 @llvm.x86.avx2.pmovmskb(<32 x i8> %5)
  ret i32 %6
}

; Function Attrs: alwaysinline nounwind uwtable
define internal <4 x i64> @_mm256_cmpeq_epi8(ptr noundef byval(<4 x i64>) align 32 %0, ptr noundef byval(<4 x i64>) align 32 %1) #1 {
  %3 = alloca <4 x i64>, align 32
  %4 = alloca <4 x i64>, align 32
  %5 = load <4 x i64>, ptr %0, align 32, !tbaa !9
  %6 = load <4 x i64>, ptr %1, align 32, !tbaa !9
  store <4 x i64> %5, ptr %3, align 32, !tbaa !9
  store <4 x i64> %6, ptr %4, align 32, !tbaa !9
  %7 = load <4 x i64>, ptr %3, align 32, !tbaa !9
  %8 = bitcast <4 x i64> %7 to <32 x i8>
  %9 = load <4 x i64>, ptr %4, align 32, !tbaa !9
  %10 = bitcast <4 x i64> %9 to <32 x i8>
  %11 = icmp eq <32 x i8> %8, %10
  %12 = sext <32 x i1> %11 to <32 x i8>
  %13 = bitcast <32 x i8> %12 to <4 x i64>
  ret <4 x i64> %13
}

; Function Attrs: alwaysinline nounwind uwtable
define internal <4 x i64> @_mm256_loadu_si256(ptr noundef %0) #2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !5
  %3 = load ptr, ptr %2, align 8, !tbaa !5
  %4 = getelementptr inbounds %struct.__loadu_si256, ptr %3, i32 0, i32 0
  %5 = load <4 x i64>, ptr %4, align 1, !tbaa !9
  ret <4 x i64> %5
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #3

; Function Attrs: nounwind uwtable
define dso_local zeroext i8 @masked(<2 x i64> noundef %0, i8 noundef zeroext %1) #4 {
  %3 = alloca <2 x i64>, align 16
  %4 = alloca i8, align 1
  store <2 x i64> %0, ptr %3, align 16, !tbaa !9
  store i8 %1, ptr %4, align 1, !tbaa !9
  %5 = load <2 x i64>, ptr %3, align 16, !tbaa !9
  %6 = bitcast <2 x i64> %5 to <4 x i32>
  %7 = load <2 x i64>, ptr %3, align 16, !tbaa !9
  %8 = bitcast <2 x i64> %7 to <4 x i32>
  %9 = call <4 x i32> @llvm.fshl.v4i32(<4 x i32> %8, <4 x i32> %8, <4 x i32> <i32 3, i32 3, i32 3, i32 3>)
  %10 = bitcast <4 x i32> %9 to <2 x i64>
  %11 = bitcast <2 x i64> %10 to <4 x i32>
  %12 = load i8, ptr %4, align 1, !tbaa !9
  %13 = icmp slt <4 x i32> %6, %11
  %14 = bitcast i8 %12 to <8 x i1>
  %15 = shufflevector <8 x i1> %14, <8 x i1> %14, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %16 = and <4 x i1> %13, %15
  %17 = shufflevector <4 x i1> %16, <4 x i1> zeroinitializer, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %18 = bitcast <8 x i1> %17 to i8
  ret i8 %18
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.fshl.v4i32(<4 x i32>, <4 x i32>, <4 x i32>) #5

; Function Attrs: nounwind uwtable
define dso_local void @aligned(ptr noundef align 64 %0) #6 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !5
  %3 = load ptr, ptr %2, align 8, !tbaa !5
  call void @llvm.prefetch.p0(ptr %3, i32 0, i32 3, i32 1)
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.prefetch.p0(ptr nocapture readonly, i32 immarg, i32 immarg, i32 immarg) #7

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.x86.avx2.pmovmskb(<32 x i8>) #8

attributes #0 = { nounwind uwtable "min-legal-vector-width"="256" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+avx,+avx2,+cmov,+crc32,+cx8,+fxsr,+mmx,+popcnt,+sse,+sse2,+sse3,+sse4.1,+sse4.2,+ssse3,+x87,+xsave" "tune-cpu"="generic" }
attributes #1 = { alwaysinline nounwind uwtable "min-legal-vector-width"="256" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+avx,+avx2,+cmov,+crc32,+cx8,+fxsr,+mmx,+popcnt,+sse,+sse2,+sse3,+sse4.1,+sse4.2,+ssse3,+x87,+xsave" "tune-cpu"="generic" }
attributes #2 = { alwaysinline nounwind uwtable "min-legal-vector-width"="256" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+avx,+cmov,+crc32,+cx8,+fxsr,+mmx,+popcnt,+sse,+sse2,+sse3,+sse4.1,+sse4.2,+ssse3,+x87,+xsave" "tune-cpu"="generic" }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nounwind uwtable "min-legal-vector-width"="128" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+avx,+avx2,+avx512f,+avx512vl,+cmov,+crc32,+cx8,+evex512,+f16c,+fma,+fxsr,+mmx,+popcnt,+sse,+sse2,+sse3,+sse4.1,+sse4.2,+ssse3,+x87,+xsave" "tune-cpu"="generic" }
attributes #5 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nounwind uwtable "min-legal-vector-width"="512" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #8 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #9 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"any pointer", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = !{!7, !7, i64 0}
