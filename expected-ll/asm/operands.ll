; ModuleID = 'c-tests/asm/operands.c'
source_filename = "c-tests/asm/operands.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [23 x i8] c"%d %u %u %d %d %d %ld\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i8, align 1
  %8 = alloca i64, align 8
  store i32 5, ptr %1, align 4
  store i32 7, ptr %2, align 4
  store i32 1, ptr %4, align 4
  %9 = load i32, ptr %1, align 4
  %10 = load i32, ptr %2, align 4
  %11 = call i32 asm "leal ($1,$2), $0", "=r,r,r,~{dirflag},~{fpsr},~{flags}"(i32 %9, i32 %10) #3, !srcloc !6
  store i32 %11, ptr %3, align 4
  %12 = load i32, ptr %3, align 4
  %13 = call i32 asm "addl $1, $0", "=r,i,0,~{cc},~{dirflag},~{fpsr},~{flags}"(i32 3, i32 %12) #3, !srcloc !7
  store i32 %13, ptr %3, align 4
  %14 = load i32, ptr %2, align 4
  %15 = call { i32, i32 } asm "mull $3", "={ax},={dx},0,rm,~{dirflag},~{fpsr},~{flags}"(i32 -2147483648, i32 %14) #4, !srcloc !8
  %16 = extractvalue { i32, i32 } %15, 0
  %17 = extractvalue { i32, i32 } %15, 1
  store i32 %16, ptr %5, align 4
  store i32 %17, ptr %6, align 4
  call void asm sideeffect "incl $0\0A\09incl $0\0A", "=*m,*m,~{memory},~{rcx},~{dirflag},~{fpsr},~{flags}"(ptr elementtype(i32) %4, ptr elementtype(i32) %4) #5, !srcloc !9
  %18 = load i32, ptr %1, align 4
  %19 = call { i32, i8 } asm "$(addl ${2:k}, $0$|add $0, ${2:k}$)", "=&r,={@ccc},imr,0,~{dirflag},~{fpsr},~{flags}"(i32 -1, i32 %18) #4, !srcloc !10
  %20 = extractvalue { i32, i8 } %19, 0
  %21 = extractvalue { i32, i8 } %19, 1
  store i32 %20, ptr %1, align 4
  %22 = icmp ult i8 %21, 2
  call void @llvm.assume(i1 %22)
  store i8 %21, ptr %7, align 1
  store i64 3, ptr %8, align 8
  %23 = load i64, ptr %8, align 8
  %24 = call i64 asm "shlq $$1, $0 # 100% ${:uid}", "={r10},{r10},~{dirflag},~{fpsr},~{flags}"(i64 %23) #3, !srcloc !11
  store i64 %24, ptr %8, align 8
  %25 = load i32, ptr %3, align 4
  %26 = load i32, ptr %5, align 4
  %27 = load i32, ptr %6, align 4
  %28 = load i32, ptr %4, align 4
  %29 = load i32, ptr %1, align 4
  %30 = load i8, ptr %7, align 1
  %31 = zext i8 %30 to i32
  %32 = load i64, ptr %8, align 8
  %33 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %25, i32 noundef %26, i32 noundef %27, i32 noundef %28, i32 noundef %29, i32 noundef %31, i64 noundef %32)
  ret i32 0
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #1

declare i32 @printf(ptr noundef, ...) #2

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #2 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind memory(none) }
attributes #4 = { nounwind memory(read) }
attributes #5 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!6 = !{i64 192}
!7 = !{i64 252}
!8 = !{i64 336}
!9 = !{i64 419, i64 429}
!10 = !{i64 510}
!11 = !{i64 630}
