; ModuleID = 'c-tests/globals/function-attributes.c'
source_filename = "c-tests/globals/function-attributes.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.Large = type { [4 x i64] }

; Function Attrs: hot noinline nounwind optnone uwtable
define dso_local i32 @hot(ptr noalias noundef %0, ptr noundef nonnull %1, ptr noundef align 4 dereferenceable(16) %2, ptr noundef %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca %struct.Large, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  %10 = call i32 @save() #9
  %11 = icmp ne i32 %10, 0
  br i1 %11, label %12, label %13

12:                                               ; preds = %4
  call void @fail() #10
  unreachable

13:                                               ; preds = %4
  %14 = call noalias nonnull ptr @allocate(i32 noundef 1, i32 noundef 2) #11
  %15 = load ptr, ptr %5, align 8
  %16 = load i32, ptr %15, align 4
  %17 = call i32 @constant(i32 noundef %16) #12
  %18 = load ptr, ptr %6, align 8
  %19 = call i32 @pure(ptr noundef %18) #13
  %20 = add nsw i32 %17, %19
  %21 = load ptr, ptr %7, align 8
  %22 = load i32, ptr %21, align 4
  %23 = load ptr, ptr %8, align 8
  %24 = load i32, ptr %23, align 4
  %25 = add nsw i32 %22, %24
  call void @constant_through_memory(ptr dead_on_unwind writable sret(%struct.Large) align 8 %9, i32 noundef %25) #14
  %26 = call i32 @pure_through_memory(ptr noundef byval(%struct.Large) align 8 %9) #15
  %27 = add nsw i32 %20, %26
  ret i32 %27
}

; Function Attrs: returns_twice
declare i32 @save() #1

; Function Attrs: cold noreturn
declare void @fail() #2

; Function Attrs: nocallback nounwind allocsize(0,1)
declare noalias nonnull ptr @allocate(i32 noundef, i32 noundef) #3

; Function Attrs: nounwind willreturn memory(none)
declare i32 @constant(i32 noundef) #4

; Function Attrs: nounwind willreturn memory(read)
declare i32 @pure(ptr noundef) #5

; Function Attrs: nounwind willreturn memory(read, argmem: readwrite)
declare i32 @pure_through_memory(ptr noundef byval(%struct.Large) align 8) #6

; Function Attrs: nounwind willreturn memory(argmem: readwrite)
declare void @constant_through_memory(ptr dead_on_unwind writable sret(%struct.Large) align 8, i32 noundef) #7

; Function Attrs: cold minsize noinline nounwind optsize uwtable
define dso_local void @small() #8 {
  ret void
}

attributes #0 = { hot noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { returns_twice "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { cold noreturn "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nocallback nounwind allocsize(0,1) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind willreturn memory(read) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nounwind willreturn memory(read, argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { cold minsize noinline nounwind optsize uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { returns_twice }
attributes #10 = { cold noreturn }
attributes #11 = { nocallback nounwind allocsize(0,1) }
attributes #12 = { nounwind willreturn memory(none) }
attributes #13 = { nounwind willreturn memory(read) }
attributes #14 = { nounwind willreturn memory(argmem: readwrite) }
attributes #15 = { nounwind willreturn memory(read, argmem: readwrite) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
