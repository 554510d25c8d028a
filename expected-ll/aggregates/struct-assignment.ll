; ModuleID = 'c-tests/aggregates/struct-assignment.c'
source_filename = "c-tests/aggregates/struct-assignment.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.name = type { [12 x i8], i32 }

@__const.main.first = private unnamed_addr constant %struct.name { [12 x i8] c"Ada\00\00\00\00\00\00\00\00\00", i32 3 }, align 4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.name, align 4
  %3 = alloca %struct.name, align 4
  %4 = alloca %struct.name, align 4
  %5 = alloca %struct.name, align 4
  store i32 0, ptr %1, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %2, ptr align 4 @__const.main.first, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %3, ptr align 4 %2, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %4, ptr align 4 %3, i64 16, i1 false)
  %6 = getelementptr inbounds %struct.name, ptr %2, i32 0, i32 0
  %7 = getelementptr inbounds [12 x i8], ptr %6, i64 0, i64 0
  store i8 73, ptr %7, align 4
  %8 = getelementptr inbounds %struct.name, ptr %4, i32 0, i32 1
  %9 = load i32, ptr %8, align 4
  %10 = icmp sgt i32 %9, 0
  br i1 %10, label %11, label %12

11:                                               ; preds = %0
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %5, ptr align 4 %4, i64 16, i1 false)
  br label %13

12:                                               ; preds = %0
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %5, ptr align 4 %3, i64 16, i1 false)
  br label %13

13:                                               ; preds = %12, %11
  %14 = getelementptr inbounds %struct.name, ptr %5, i32 0, i32 0
  %15 = getelementptr inbounds [12 x i8], ptr %14, i64 0, i64 0
  %16 = load i8, ptr %15, align 4
  %17 = sext i8 %16 to i32
  ret i32 %17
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
