; ModuleID = 'c-tests/gnu/segments.c'
source_filename = "c-tests/gnu/segments.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.processor = type { i32, [4 x i64], i8, ptr addrspace(256) }
%struct.holder = type { ptr addrspace(257) }

@counter = dso_local addrspace(256) global i32 3, align 4
@address = dso_local global ptr addrspace(256) @counter, align 8
@none = dso_local global ptr addrspace(256) null, align 8
@fixed = dso_local global ptr addrspace(256) inttoptr (i64 16 to ptr addrspace(256)), align 8
@current = external addrspace(256) global %struct.processor, align 8
@inside = dso_local global ptr addrspace(256) getelementptr (i8, ptr addrspace(256) @current, i64 24), align 8
@generic = dso_local global ptr addrspacecast (ptr addrspace(256) @counter to ptr), align 8
@use.bytes = internal addrspace(257) global [8 x i8] zeroinitializer, align 1
@in_segment = dso_local addrspace(257) global ptr null, align 8

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @canary() #0 {
  %1 = load i64, ptr addrspace(257) inttoptr (i64 40 to ptr addrspace(257)), align 8
  %2 = load volatile i64, ptr addrspace(257) null, align 8
  %3 = add i64 %1, %2
  ret i64 %3
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @use(ptr addrspace(256) noundef %0, i32 noundef %1, ptr addrspace(257) %2) #0 {
  %4 = alloca i64, align 8
  %5 = alloca %struct.holder, align 8
  %6 = alloca ptr addrspace(256), align 8
  %7 = alloca i32, align 4
  %8 = alloca %struct.processor, align 8
  %9 = alloca %struct.processor, align 8
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca ptr addrspace(257), align 8
  %13 = getelementptr inbounds %struct.holder, ptr %5, i32 0, i32 0
  store ptr addrspace(257) %2, ptr %13, align 8
  store ptr addrspace(256) %0, ptr %6, align 8
  store i32 %1, ptr %7, align 4
  %14 = load ptr addrspace(256), ptr %6, align 8
  call void @llvm.memcpy.p0.p256.i64(ptr align 8 %8, ptr addrspace(256) align 8 %14, i64 56, i1 false)
  call void @llvm.memcpy.p256.p0.i64(ptr addrspace(256) align 8 @current, ptr align 8 %8, i64 56, i1 false)
  call void @llvm.memcpy.p0.p256.i64(ptr align 8 %9, ptr addrspace(256) align 8 @current, i64 56, i1 false)
  call void @take(ptr noundef byval(%struct.processor) align 8 %9)
  %15 = load i32, ptr addrspace(256) @counter, align 4
  %16 = add nsw i32 %15, 1
  store i32 %16, ptr addrspace(256) @counter, align 4
  %17 = load i32, ptr %7, align 4
  %18 = sext i32 %17 to i64
  %19 = getelementptr inbounds [8 x i8], ptr addrspace(257) @use.bytes, i64 0, i64 %18
  %20 = load i8, ptr addrspace(257) %19, align 1
  %21 = sext i8 %20 to i32
  %22 = add nsw i32 %15, %21
  %23 = load ptr, ptr addrspace(257) @in_segment, align 8
  %24 = load i32, ptr %23, align 4
  %25 = add nsw i32 %22, %24
  %26 = sext i32 %25 to i64
  %27 = load ptr addrspace(256), ptr %6, align 8
  %28 = getelementptr inbounds %struct.processor, ptr addrspace(256) %27, i32 0, i32 1
  %29 = load i32, ptr %7, align 4
  %30 = sext i32 %29 to i64
  %31 = getelementptr inbounds [4 x i64], ptr addrspace(256) %28, i64 0, i64 %30
  %32 = load i64, ptr addrspace(256) %31, align 8
  %33 = add nsw i64 %32, %26
  store i64 %33, ptr addrspace(256) %31, align 8
  %34 = load ptr addrspace(256), ptr %6, align 8
  %35 = getelementptr inbounds %struct.processor, ptr addrspace(256) %34, i32 0, i32 2
  %36 = load i8, ptr addrspace(256) %35, align 8
  %37 = and i8 %36, -2
  %38 = or i8 %37, 1
  store i8 %38, ptr addrspace(256) %35, align 8
  store i32 1, ptr %10, align 4
  %39 = load i32, ptr %10, align 4
  %40 = atomicrmw add ptr addrspace(256) @counter, i32 %39 monotonic, align 4
  store i32 %40, ptr %11, align 4
  %41 = load i32, ptr %11, align 4
  %42 = load ptr addrspace(256), ptr %6, align 8
  %43 = getelementptr inbounds %struct.processor, ptr addrspace(256) %42, i32 0, i32 3
  %44 = load ptr addrspace(256), ptr %6, align 8
  %45 = ptrtoint ptr addrspace(256) %44 to i64
  %46 = cmpxchg ptr addrspace(256) %43, i64 %45, i64 0 seq_cst seq_cst, align 8
  %47 = extractvalue { i64, i1 } %46, 0
  %48 = inttoptr i64 %47 to ptr addrspace(256)
  call void asm "incl $0", "=*m,*m,~{dirflag},~{fpsr},~{flags}"(ptr addrspace(256) elementtype(i32) @counter, ptr addrspace(256) elementtype(i32) @counter) #3, !srcloc !6
  %49 = load ptr addrspace(256), ptr %6, align 8
  %50 = icmp eq ptr addrspace(256) %49, null
  br i1 %50, label %67, label %51

51:                                               ; preds = %3
  %52 = load ptr addrspace(256), ptr %6, align 8
  %53 = getelementptr inbounds %struct.processor, ptr addrspace(256) %52, i32 0, i32 3
  %54 = load ptr addrspace(256), ptr addrspace(256) %53, align 8
  %55 = load ptr addrspace(256), ptr %6, align 8
  %56 = getelementptr inbounds %struct.processor, ptr addrspace(256) %55, i64 1
  %57 = icmp ne ptr addrspace(256) %54, %56
  br i1 %57, label %67, label %58

58:                                               ; preds = %51
  %59 = getelementptr inbounds %struct.holder, ptr %5, i32 0, i32 0
  %60 = load ptr addrspace(257), ptr %59, align 8
  %61 = icmp ne ptr addrspace(257) %60, null
  br i1 %61, label %62, label %67

62:                                               ; preds = %58
  %63 = load ptr, ptr @generic, align 8
  %64 = load ptr addrspace(256), ptr @address, align 8
  %65 = addrspacecast ptr addrspace(256) %64 to ptr
  %66 = icmp eq ptr %63, %65
  br i1 %66, label %67, label %70

67:                                               ; preds = %62, %58, %51, %3
  %68 = load ptr addrspace(256), ptr %6, align 8
  %69 = ptrtoint ptr addrspace(256) %68 to i64
  store i64 %69, ptr %4, align 8
  br label %98

70:                                               ; preds = %62
  %71 = load i32, ptr %7, align 4
  %72 = icmp ne i32 %71, 0
  br i1 %72, label %73, label %76

73:                                               ; preds = %70
  %74 = getelementptr inbounds %struct.holder, ptr %5, i32 0, i32 0
  %75 = load ptr addrspace(257), ptr %74, align 8
  br label %77

76:                                               ; preds = %70
  br label %77

77:                                               ; preds = %76, %73
  %78 = phi ptr addrspace(257) [ %75, %73 ], [ null, %76 ]
  store ptr addrspace(257) %78, ptr %12, align 8
  %79 = load ptr addrspace(256), ptr %6, align 8
  %80 = addrspacecast ptr addrspace(256) %79 to ptr
  %81 = load i64, ptr %80, align 8
  %82 = load ptr addrspace(257), ptr %12, align 8
  %83 = getelementptr inbounds %struct.holder, ptr %5, i32 0, i32 0
  %84 = load ptr addrspace(257), ptr %83, align 8
  %85 = ptrtoint ptr addrspace(257) %82 to i64
  %86 = ptrtoint ptr addrspace(257) %84 to i64
  %87 = sub i64 %85, %86
  %88 = sdiv exact i64 %87, 8
  %89 = add nsw i64 %81, %88
  %90 = addrspacecast ptr %8 to ptr addrspace(257)
  %91 = load i64, ptr addrspace(257) %90, align 8
  %92 = add i64 %89, %91
  %93 = load i32, ptr %7, align 4
  %94 = sext i32 %93 to i64
  %95 = inttoptr i64 %94 to ptr addrspace(257)
  %96 = load i64, ptr addrspace(257) %95, align 8
  %97 = add i64 %92, %96
  store i64 %97, ptr %4, align 8
  br label %98

98:                                               ; preds = %77, %67
  %99 = load i64, ptr %4, align 8
  ret i64 %99
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p256.i64(ptr noalias nocapture writeonly, ptr addrspace(256) noalias nocapture readonly, i64, i1 immarg) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p256.p0.i64(ptr addrspace(256) noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

declare void @take(ptr noundef byval(%struct.processor) align 8) #2

; Function Attrs: noinline nounwind optnone uwtable
define dso_local ptr addrspace(257) @inlined() #0 {
  %1 = alloca i64, align 8
  %2 = alloca %struct.holder, align 8
  %3 = getelementptr inbounds %struct.holder, ptr %2, i32 0, i32 0
  store i64 8, ptr %1, align 8
  %4 = load i64, ptr addrspace(257) getelementptr inbounds (i64, ptr addrspace(257) null, i64 2), align 8
  %5 = load i64, ptr %1, align 8
  %6 = inttoptr i64 %5 to ptr addrspace(257)
  %7 = load i64, ptr addrspace(257) %6, align 8
  %8 = add i64 %4, %7
  %9 = inttoptr i64 %8 to ptr addrspace(257)
  store ptr addrspace(257) %9, ptr %3, align 8
  %10 = getelementptr inbounds %struct.holder, ptr %2, i32 0, i32 0
  %11 = load ptr addrspace(257), ptr %10, align 8
  ret ptr addrspace(257) %11
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!6 = !{i64 1156}
