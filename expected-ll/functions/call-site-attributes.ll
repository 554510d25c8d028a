; ModuleID = 'c-tests/functions/call-site-attributes.c'
source_filename = "c-tests/functions/call-site-attributes.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @flattened(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = call i32 @plain(i32 noundef 1) #4
  %4 = call i32 @never_inlined(i32 noundef 2)
  %5 = add nsw i32 %3, %4
  %6 = load ptr, ptr %2, align 8
  %7 = call i32 %6(i32 noundef 3) #4
  %8 = add nsw i32 %5, %7
  ret i32 %8
}

declare i32 @plain(i32 noundef) #1

declare i32 @never_inlined(i32 noundef) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @alignments(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = call align 32 ptr @aligned(i32 noundef %3)
  %5 = load i32, ptr %2, align 4
  %6 = call ptr @offset(i32 noundef %5)
  call void @llvm.assume(i1 true) [ "align"(ptr %6, i64 32, i64 4) ]
  %7 = load i32, ptr %2, align 4
  %8 = call ptr @as_asked(i32 noundef %7)
  %9 = zext i32 %7 to i64
  call void @llvm.assume(i1 true) [ "align"(ptr %8, i64 %9) ]
  %10 = call align 16 ptr @as_asked(i32 noundef 16)
  ret void
}

declare ptr @aligned(i32 noundef) #1

declare ptr @offset(i32 noundef) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #2

declare ptr @as_asked(i32 noundef) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @reported() #0 {
  call void @forbidden(), !srcloc !6
  ret void
}

declare void @forbidden() #3

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #3 = { "dontcall-error"="do not call this" "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { alwaysinline }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!6 = !{i64 621}
