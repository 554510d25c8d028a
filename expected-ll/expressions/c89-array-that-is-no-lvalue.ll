; ModuleID = 'c-tests/expressions/c89-array-that-is-no-lvalue.c'
source_filename = "c-tests/expressions/c89-array-that-is-no-lvalue.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.text = type { [3 x i8] }

@__const.make.made = private unnamed_addr constant %struct.text { [3 x i8] c"ab\00" }, align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i24 @make() #0 {
  %1 = alloca %struct.text, align 1
  %2 = alloca i24, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %1, ptr align 1 @__const.make.made, i64 3, i1 false)
  %3 = getelementptr inbounds %struct.text, ptr %1, i32 0, i32 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %2, ptr align 1 %3, i64 3, i1 false)
  %4 = load i24, ptr %2, align 4
  ret i24 %4
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.text, align 1
  %3 = alloca %struct.text, align 1
  %4 = alloca %struct.text, align 1
  store i32 0, ptr %1, align 4
  %5 = call i24 @make()
  %6 = getelementptr inbounds %struct.text, ptr %2, i32 0, i32 0
  store i24 %5, ptr %6, align 1
  %7 = getelementptr inbounds %struct.text, ptr %2, i32 0, i32 0
  %8 = call i24 @make()
  %9 = getelementptr inbounds %struct.text, ptr %3, i32 0, i32 0
  store i24 %8, ptr %9, align 1
  %10 = getelementptr inbounds %struct.text, ptr %3, i32 0, i32 0
  %11 = getelementptr inbounds [3 x i8], ptr %10, i64 0, i64 1
  %12 = load i8, ptr %11, align 1
  %13 = sext i8 %12 to i32
  %14 = call i24 @make()
  %15 = getelementptr inbounds %struct.text, ptr %4, i32 0, i32 0
  store i24 %14, ptr %15, align 1
  %16 = getelementptr inbounds %struct.text, ptr %4, i32 0, i32 0
  %17 = getelementptr inbounds [3 x i8], ptr %16, i64 0, i64 1
  %18 = load i8, ptr %17, align 1
  %19 = sext i8 %18 to i32
  %20 = sub nsw i32 %13, %19
  %21 = sext i32 %20 to i64
  %22 = add i64 %21, 3
  %23 = sub i64 %22, 3
  %24 = trunc i64 %23 to i32
  ret i32 %24
}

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
