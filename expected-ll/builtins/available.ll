; ModuleID = 'c-tests/builtins/available.c'
source_filename = "c-tests/builtins/available.c"
target datalayout = "e-m:o-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64-apple-macosx12.0.0"

; Function Attrs: noinline nounwind optnone ssp uwtable(sync)
define i32 @newer() #0 {
  %1 = alloca i32, align 4
  %2 = call i32 @__isPlatformVersionAtLeast(i32 1, i32 14, i32 2, i32 0) #1
  %3 = icmp ne i32 %2, 0
  br i1 %3, label %4, label %5

4:                                                ; preds = %0
  store i32 1, ptr %1, align 4
  br label %6

5:                                                ; preds = %0
  store i32 0, ptr %1, align 4
  br label %6

6:                                                ; preds = %5, %4
  %7 = load i32, ptr %1, align 4
  ret i32 %7
}

declare i32 @__isPlatformVersionAtLeast(i32, i32, i32, i32)

; Function Attrs: noinline nounwind optnone ssp uwtable(sync)
define i32 @older() #0 {
  %1 = alloca i32, align 4
  br i1 true, label %2, label %3

2:                                                ; preds = %0
  store i32 1, ptr %1, align 4
  br label %4

3:                                                ; preds = %0
  store i32 0, ptr %1, align 4
  br label %4

4:                                                ; preds = %3, %2
  %5 = load i32, ptr %1, align 4
  ret i32 %5
}

; Function Attrs: noinline nounwind optnone ssp uwtable(sync)
define i32 @other() #0 {
  %1 = alloca i32, align 4
  br i1 true, label %2, label %3

2:                                                ; preds = %0
  store i32 1, ptr %1, align 4
  br label %4

3:                                                ; preds = %0
  store i32 0, ptr %1, align 4
  br label %4

4:                                                ; preds = %3, %2
  %5 = load i32, ptr %1, align 4
  ret i32 %5
}

attributes #0 = { noinline nounwind optnone ssp uwtable(sync) "frame-pointer"="non-leaf" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+altnzcv,+ccdp,+ccidx,+complxnum,+crc,+dit,+dotprod,+flagm,+fp-armv8,+fp16fml,+fptoint,+fullfp16,+jsconv,+lse,+neon,+pauth,+perfmon,+predres,+ras,+rcpc,+rdm,+sb,+sha2,+sha3,+specrestrict,+ssbs,+v8.1a,+v8.2a,+v8.3a,+v8.4a,+v8a,+zcm,+zcz" }
attributes #1 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"uwtable", i32 1}
!3 = !{i32 7, !"frame-pointer", i32 1}
!4 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
