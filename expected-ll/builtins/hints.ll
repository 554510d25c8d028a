; ModuleID = 'c-tests/builtins/hints.c'
source_filename = "c-tests/builtins/hints.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@buffer = dso_local global [5 x ptr] zeroinitializer, align 16

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @hints(i32 noundef %0, ptr noundef %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  store i32 %0, ptr %3, align 4
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %4, align 8
  call void @llvm.prefetch.p0(ptr %5, i32 0, i32 3, i32 1)
  %6 = load ptr, ptr %4, align 8
  call void @llvm.prefetch.p0(ptr %6, i32 1, i32 0, i32 1)
  %7 = load i32, ptr %3, align 4
  %8 = icmp sgt i32 %7, 0
  call void @llvm.assume(i1 %8)
  %9 = load ptr, ptr %4, align 8
  call void @llvm.assume(i1 true) [ "align"(ptr %9, i64 16) ]
  store ptr %9, ptr %4, align 8
  %10 = load ptr, ptr %4, align 8
  %11 = load i32, ptr %3, align 4
  %12 = sext i32 %11 to i64
  call void @llvm.assume(i1 true) [ "align"(ptr %10, i64 16, i64 %12) ]
  store ptr %10, ptr %4, align 8
  %13 = load i32, ptr %3, align 4
  %14 = sext i32 %13 to i64
  %15 = icmp ne i64 %14, 0
  br i1 %15, label %16, label %17

16:                                               ; preds = %2
  call void @llvm.trap()
  br label %17

17:                                               ; preds = %16, %2
  %18 = load i32, ptr %3, align 4
  %19 = sext i32 %18 to i64
  %20 = icmp ne i64 %19, 0
  br i1 %20, label %21, label %25

21:                                               ; preds = %17
  %22 = load i32, ptr %3, align 4
  %23 = sext i32 %22 to i64
  %24 = trunc i64 %23 to i32
  ret i32 %24

25:                                               ; preds = %17
  unreachable
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @llvm.prefetch.p0(ptr nocapture readonly, i32 immarg, i32 immarg, i32 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #2

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #3

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @machine(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  call void @llvm.debugtrap()
  %3 = load ptr, ptr %2, align 8
  %4 = load ptr, ptr %2, align 8
  %5 = getelementptr inbounds i8, ptr %4, i64 1
  call void @llvm.clear_cache(ptr %3, ptr %5)
  call void @llvm.eh.unwind.init()
  call void @llvm.x86.sse2.pause()
  call void @llvm.x86.sse2.mfence()
  %6 = call i32 @llvm.get.rounding()
  %7 = sext i32 %6 to i64
  %8 = call i64 @llvm.readcyclecounter()
  %9 = add i64 %7, %8
  %10 = call i64 @llvm.x86.rdtsc()
  %11 = add i64 %9, %10
  %12 = call ptr @llvm.thread.pointer()
  %13 = ptrtoint ptr %12 to i64
  %14 = add i64 %11, %13
  %15 = call ptr @llvm.frameaddress.p0(i32 0)
  %16 = call ptr @llvm.returnaddress(i32 1)
  %17 = icmp eq ptr %15, %16
  %18 = zext i1 %17 to i32
  %19 = sext i32 %18 to i64
  %20 = add i64 %14, %19
  ret i64 %20
}

; Function Attrs: nounwind
declare void @llvm.debugtrap() #4

; Function Attrs: nounwind
declare void @llvm.clear_cache(ptr, ptr) #4

; Function Attrs: nounwind
declare void @llvm.eh.unwind.init() #4

; Function Attrs: nounwind
declare void @llvm.x86.sse2.pause() #4

; Function Attrs: nounwind
declare void @llvm.x86.sse2.mfence() #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare i32 @llvm.get.rounding() #5

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare i64 @llvm.readcyclecounter() #6

; Function Attrs: nounwind
declare i64 @llvm.x86.rdtsc() #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.thread.pointer() #7

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.frameaddress.p0(i32 immarg) #7

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.returnaddress(i32 immarg) #7

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @saves() #0 {
  %1 = call ptr @llvm.frameaddress.p0(i32 0)
  store ptr %1, ptr @buffer, align 16
  %2 = call ptr @llvm.stacksave.p0()
  store ptr %2, ptr getelementptr inbounds (ptr, ptr @buffer, i64 2), align 16
  %3 = call i32 @llvm.eh.sjlj.setjmp(ptr @buffer)
  ret i32 %3
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare ptr @llvm.stacksave.p0() #6

; Function Attrs: nounwind
declare i32 @llvm.eh.sjlj.setjmp(ptr) #4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @jumps() #0 {
  call void @llvm.eh.sjlj.longjmp(ptr @buffer)
  unreachable
}

; Function Attrs: noreturn nounwind
declare void @llvm.eh.sjlj.longjmp(ptr) #8

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #3 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #4 = { nounwind }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #6 = { nocallback nofree nosync nounwind willreturn }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #8 = { noreturn nounwind }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
