; ModuleID = 'c-tests/aggregates/packed.c'
source_filename = "c-tests/aggregates/packed.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.record = type <{ i8, i32, i16 }>

@__const.main.record = private unnamed_addr constant %struct.record <{ i8 114, i32 30, i16 5 }>, align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.record, align 1
  store i32 0, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %2, ptr align 1 @__const.main.record, i64 7, i1 false)
  %3 = getelementptr inbounds %struct.record, ptr %2, i32 0, i32 2
  %4 = load i16, ptr %3, align 1
  %5 = sext i16 %4 to i32
  %6 = getelementptr inbounds %struct.record, ptr %2, i32 0, i32 1
  %7 = load i32, ptr %6, align 1
  %8 = add nsw i32 %7, %5
  store i32 %8, ptr %6, align 1
  %9 = getelementptr inbounds %struct.record, ptr %2, i32 0, i32 1
  %10 = load i32, ptr %9, align 1
  %11 = sext i32 %10 to i64
  %12 = add i64 %11, 7
  %13 = trunc i64 %12 to i32
  ret i32 %13
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
