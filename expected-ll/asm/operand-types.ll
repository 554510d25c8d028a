; ModuleID = 'c-tests/asm/operand-types.c'
source_filename = "c-tests/asm/operand-types.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.pair = type { i16, i16 }
%struct.large = type { [4 x i64] }

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @types(i32 %0, ptr noundef %1, i8 noundef signext %2, i64 noundef %3, ptr noundef %4, float noundef %5, i1 noundef zeroext %6) #0 {
  %8 = alloca %struct.pair, align 2
  %9 = alloca ptr, align 8
  %10 = alloca i8, align 1
  %11 = alloca i64, align 8
  %12 = alloca ptr, align 8
  %13 = alloca float, align 4
  %14 = alloca i8, align 1
  store i32 %0, ptr %8, align 2
  store ptr %1, ptr %9, align 8
  store i8 %2, ptr %10, align 1
  store i64 %3, ptr %11, align 8
  store ptr %4, ptr %12, align 8
  store float %5, ptr %13, align 4
  %15 = zext i1 %6 to i8
  store i8 %15, ptr %14, align 1
  %16 = load i32, ptr %8, align 2
  %17 = call i32 asm "", "=r,0,~{dirflag},~{fpsr},~{flags}"(i32 %16) #1, !srcloc !6
  store i32 %17, ptr %8, align 2
  %18 = load i32, ptr %8, align 2
  %19 = load ptr, ptr %9, align 8
  %20 = load ptr, ptr %9, align 8
  call void asm sideeffect "", "r,*m,*X,~{dirflag},~{fpsr},~{flags}"(i32 %18, ptr elementtype(%struct.large) %19, ptr elementtype(%struct.large) %20) #2, !srcloc !7
  %21 = load i64, ptr %11, align 8
  %22 = call i64 asm "", "=r,0,~{dirflag},~{fpsr},~{flags}"(i64 %21) #1, !srcloc !8
  %23 = trunc i64 %22 to i8
  store i8 %23, ptr %10, align 1
  %24 = load i8, ptr %10, align 1
  %25 = zext i8 %24 to i64
  %26 = call i64 asm "", "=r,0,~{dirflag},~{fpsr},~{flags}"(i64 %25) #1, !srcloc !9
  store i64 %26, ptr %11, align 8
  %27 = load i8, ptr %10, align 1
  %28 = zext i8 %27 to i64
  %29 = call ptr asm "", "=r,0,~{dirflag},~{fpsr},~{flags}"(i64 %28) #1, !srcloc !10
  store ptr %29, ptr %12, align 8
  %30 = call float asm "", "=x,*m,~{dirflag},~{fpsr},~{flags}"(ptr elementtype(i64) %11) #3, !srcloc !11
  store float %30, ptr %13, align 4
  %31 = load i8, ptr %14, align 1
  %32 = trunc i8 %31 to i1
  %33 = call i8 asm "", "=r,r,n,i,~{dirflag},~{fpsr},~{flags}"(i1 %32, i64 4, ptr @types) #1, !srcloc !12
  store i8 %33, ptr %14, align 1
  %34 = load i64, ptr %11, align 8
  call void asm "", "=*r|m,r|r,~{dirflag},~{fpsr},~{flags}"(ptr elementtype(i64) %11, i64 %34) #2, !srcloc !13
  call void asm sideeffect "movl $$1, %eax # {basic}", "~{dirflag},~{fpsr},~{flags}"() #2, !srcloc !14
  ret void
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind memory(none) }
attributes #2 = { nounwind }
attributes #3 = { nounwind memory(read) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!6 = !{i64 286}
!7 = !{i64 314}
!8 = !{i64 369}
!9 = !{i64 409}
!10 = !{i64 449}
!11 = !{i64 492}
!12 = !{i64 532}
!13 = !{i64 604}
!14 = !{i64 648}
