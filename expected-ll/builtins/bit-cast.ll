; ModuleID = 'c-tests/builtins/bit-cast.c'
source_filename = "c-tests/builtins/bit-cast.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.halves = type { i16, i16 }

@one = dso_local global i32 1065353216, align 4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @make() #0 {
  %1 = alloca %struct.halves, align 2
  %2 = getelementptr inbounds %struct.halves, ptr %1, i32 0, i32 0
  store i16 1, ptr %2, align 2
  %3 = getelementptr inbounds %struct.halves, ptr %1, i32 0, i32 1
  store i16 2, ptr %3, align 2
  %4 = load i32, ptr %1, align 2
  ret i32 %4
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @of_variable(float noundef %0) #0 {
  %2 = alloca float, align 4
  store float %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  ret i32 %3
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @of_value(float noundef %0) #0 {
  %2 = alloca float, align 4
  %3 = alloca float, align 4
  store float %0, ptr %2, align 4
  %4 = load float, ptr %2, align 4
  %5 = fadd float %4, 1.000000e+00
  store float %5, ptr %3, align 4
  %6 = load i32, ptr %3, align 4
  ret i32 %6
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @of_struct() #0 {
  %1 = alloca %struct.halves, align 2
  %2 = call i32 @make()
  store i32 %2, ptr %1, align 2
  %3 = load i32, ptr %1, align 2
  ret i32 %3
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local signext i16 @to_struct(float noundef %0) #0 {
  %2 = alloca float, align 4
  %3 = alloca %struct.halves, align 2
  store float %0, ptr %2, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 2 %3, ptr align 4 %2, i64 4, i1 false)
  %4 = getelementptr inbounds %struct.halves, ptr %3, i32 0, i32 1
  %5 = load i16, ptr %4, align 2
  ret i16 %5
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local float @to_complex(i64 noundef %0) #0 {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  %3 = getelementptr inbounds { float, float }, ptr %2, i32 0, i32 1
  %4 = load float, ptr %3, align 4
  ret float %4
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %2 = call i32 @of_variable(float noundef 1.000000e+00)
  %3 = load i32, ptr @one, align 4
  %4 = icmp eq i32 %2, %3
  br i1 %4, label %5, label %22

5:                                                ; preds = %0
  %6 = call i32 @of_value(float noundef 0.000000e+00)
  %7 = load i32, ptr @one, align 4
  %8 = icmp eq i32 %6, %7
  br i1 %8, label %9, label %22

9:                                                ; preds = %5
  %10 = call i32 @of_struct()
  %11 = icmp eq i32 %10, 131073
  br i1 %11, label %12, label %22

12:                                               ; preds = %9
  %13 = call signext i16 @to_struct(float noundef 1.000000e+00)
  %14 = sext i16 %13 to i32
  %15 = icmp eq i32 %14, 16256
  br i1 %15, label %16, label %22

16:                                               ; preds = %12
  %17 = load i32, ptr @one, align 4
  %18 = zext i32 %17 to i64
  %19 = shl i64 %18, 32
  %20 = call float @to_complex(i64 noundef %19)
  %21 = fcmp oeq float %20, 1.000000e+00
  br label %22

22:                                               ; preds = %16, %12, %9, %5, %0
  %23 = phi i1 [ false, %12 ], [ false, %9 ], [ false, %5 ], [ false, %0 ], [ %21, %16 ]
  %24 = xor i1 %23, true
  %25 = zext i1 %24 to i32
  ret i32 %25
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
