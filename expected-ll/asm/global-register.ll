; ModuleID = 'c-tests/asm/global-register.c'
source_filename = "c-tests/asm/global-register.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @move(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = ptrtoint ptr %3 to i64
  call void @llvm.write_register.i64(metadata !0, i64 %4)
  %5 = call i64 @llvm.read_register.i64(metadata !0)
  %6 = sub i64 %5, 16
  call void @llvm.write_register.i64(metadata !0, i64 %6)
  %7 = call i64 @llvm.read_register.i64(metadata !0)
  %8 = inttoptr i64 %7 to ptr
  %9 = getelementptr inbounds i8, ptr %8, i32 1
  %10 = ptrtoint ptr %9 to i64
  call void @llvm.write_register.i64(metadata !0, i64 %10)
  ret void
}

; Function Attrs: nocallback nounwind
declare void @llvm.write_register.i64(metadata, i64) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare i64 @llvm.read_register.i64(metadata) #2

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %2 = call i64 @llvm.read_register.i64(metadata !0)
  %3 = call i64 asm sideeffect "", "={rsp},{rsp},~{dirflag},~{fpsr},~{flags}"(i64 %2) #3, !srcloc !7
  call void @llvm.write_register.i64(metadata !0, i64 %3)
  %4 = call i64 @llvm.read_register.i64(metadata !0)
  %5 = urem i64 %4, 4
  %6 = icmp ne i64 %5, 0
  br i1 %6, label %13, label %7

7:                                                ; preds = %0
  %8 = call i64 @llvm.read_register.i64(metadata !0)
  %9 = inttoptr i64 %8 to ptr
  %10 = ptrtoint ptr %9 to i64
  %11 = call i64 @llvm.read_register.i64(metadata !0)
  %12 = icmp ne i64 %10, %11
  br label %13

13:                                               ; preds = %7, %0
  %14 = phi i1 [ true, %0 ], [ %12, %7 ]
  %15 = zext i1 %14 to i32
  ret i32 %15
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nounwind }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(read) }
attributes #3 = { nounwind }

!llvm.named.register.rsp = !{!0}
!llvm.module.flags = !{!1, !2, !3, !4, !5}
!llvm.ident = !{!6}

!0 = !{!"rsp"}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{i32 7, !"PIE Level", i32 2}
!4 = !{i32 7, !"uwtable", i32 2}
!5 = !{i32 7, !"frame-pointer", i32 2}
!6 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!7 = !{i64 678}
