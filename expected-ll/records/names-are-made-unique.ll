; ModuleID = 'c-tests/records/names-are-made-unique.c'
source_filename = "c-tests/records/names-are-made-unique.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.anon.0 = type { i32, %struct.anon.1, %union.anon }
%struct.anon.1 = type { i8 }
%union.anon = type { i32 }
%struct.Named.2 = type { i32 }
%struct.Named = type { i64 }
%struct.anon = type { float }

@first = dso_local global %struct.anon.0 zeroinitializer, align 4
@named = dso_local global %struct.Named.2 zeroinitializer, align 4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @shadow() #0 {
  %1 = alloca %struct.Named, align 8
  call void @llvm.memset.p0.i64(ptr align 8 %1, i8 0, i64 8, i1 false)
  %2 = getelementptr inbounds %struct.Named, ptr %1, i32 0, i32 0
  %3 = load i64, ptr %2, align 8
  %4 = trunc i64 %3 to i32
  ret i32 %4
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.anon, align 4
  store i32 0, ptr %1, align 4
  call void @llvm.memset.p0.i64(ptr align 4 %2, i8 0, i64 4, i1 false)
  %3 = getelementptr inbounds %struct.anon, ptr %2, i32 0, i32 0
  %4 = load float, ptr %3, align 4
  %5 = call i32 @shadow()
  %6 = sitofp i32 %5 to float
  %7 = fadd float %4, %6
  %8 = fptosi float %7 to i32
  ret i32 %8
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
