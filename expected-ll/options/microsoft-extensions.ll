; ModuleID = 'c-tests/options/microsoft-extensions.c'
source_filename = "c-tests/options/microsoft-extensions.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.named = type { i64 }
%struct.queue = type { i8, %struct.job }
%struct.job = type { %struct.link, i32, %struct.named }
%struct.link = type { i32, %union.anon }
%union.anon = type { i16 }

@__const.main.job = private unnamed_addr constant { { i32, { i8, i8 } }, i32, %struct.named } { { i32, { i8, i8 } } { i32 3, { i8, i8 } { i8 4, i8 undef } }, i32 9, %struct.named { i64 5 } }, align 8
@__const.main.queue = private unnamed_addr constant %struct.queue { i8 0, %struct.job { %struct.link { i32 6, %union.anon { i16 7 } }, i32 0, %struct.named { i64 8 } } }, align 8
@.str = private unnamed_addr constant [15 x i8] c"%d %d %ld %zu\0A\00", align 1
@.str.1 = private unnamed_addr constant [11 x i8] c"%d %d %ld\0A\00", align 1
@.str.2 = private unnamed_addr constant [8 x i8] c"%zu %d\0A\00", align 1
@aligned = internal global i32 0, align 32

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca %struct.job, align 8
  %2 = alloca %struct.queue, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %1, ptr align 8 @__const.main.job, i64 24, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2, ptr align 8 @__const.main.queue, i64 32, i1 false)
  %3 = getelementptr inbounds %struct.job, ptr %1, i32 0, i32 0
  %4 = getelementptr inbounds %struct.link, ptr %3, i32 0, i32 0
  %5 = load i32, ptr %4, align 8
  %6 = getelementptr inbounds %struct.job, ptr %1, i32 0, i32 0
  %7 = getelementptr inbounds %struct.link, ptr %6, i32 0, i32 1
  %8 = load i8, ptr %7, align 4
  %9 = sext i8 %8 to i32
  %10 = getelementptr inbounds %struct.job, ptr %1, i32 0, i32 2
  %11 = getelementptr inbounds %struct.named, ptr %10, i32 0, i32 0
  %12 = load i64, ptr %11, align 8
  %13 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %5, i32 noundef %9, i64 noundef %12, i64 noundef 24)
  %14 = getelementptr inbounds %struct.queue, ptr %2, i32 0, i32 1
  %15 = getelementptr inbounds %struct.job, ptr %14, i32 0, i32 0
  %16 = getelementptr inbounds %struct.link, ptr %15, i32 0, i32 0
  %17 = load i32, ptr %16, align 8
  %18 = getelementptr inbounds %struct.queue, ptr %2, i32 0, i32 1
  %19 = getelementptr inbounds %struct.job, ptr %18, i32 0, i32 0
  %20 = getelementptr inbounds %struct.link, ptr %19, i32 0, i32 1
  %21 = load i16, ptr %20, align 4
  %22 = sext i16 %21 to i32
  %23 = getelementptr inbounds %struct.queue, ptr %2, i32 0, i32 1
  %24 = getelementptr inbounds %struct.job, ptr %23, i32 0, i32 2
  %25 = getelementptr inbounds %struct.named, ptr %24, i32 0, i32 0
  %26 = load i64, ptr %25, align 8
  %27 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %17, i32 noundef %22, i64 noundef %26)
  %28 = load i32, ptr @aligned, align 32
  %29 = call i32 @one()
  %30 = add nsw i32 %28, %29
  %31 = add nsw i32 %30, 2
  %32 = call i32 (ptr, ...) @printf(ptr noundef @.str.2, i64 noundef 9, i32 noundef %31)
  ret i32 0
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

declare i32 @printf(ptr noundef, ...) #2

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @one() #0 {
  ret i32 1
}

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
