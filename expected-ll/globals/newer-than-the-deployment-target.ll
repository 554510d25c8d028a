; ModuleID = 'c-tests/globals/newer-than-the-deployment-target.c'
source_filename = "c-tests/globals/newer-than-the-deployment-target.c"
target datalayout = "e-m:o-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64-apple-macosx12.3.0"

@count = extern_weak global i32, align 4

; Function Attrs: noinline nounwind optnone ssp uwtable(sync)
define void @own() #0 {
  ret void
}

; Function Attrs: noinline nounwind optnone ssp uwtable(sync)
define i32 @use() #0 {
  call void @old()
  call void @same()
  call void @elsewhere()
  call void @own()
  %1 = icmp ne ptr @newer, null
  br i1 %1, label %2, label %3

2:                                                ; preds = %0
  call void @newer()
  br label %3

3:                                                ; preds = %2, %0
  %4 = icmp ne ptr @count, null
  br i1 %4, label %5, label %7

5:                                                ; preds = %3
  %6 = load i32, ptr @count, align 4
  br label %8

7:                                                ; preds = %3
  br label %8

8:                                                ; preds = %7, %5
  %9 = phi i32 [ %6, %5 ], [ 0, %7 ]
  ret i32 %9
}

declare void @old() #1

declare void @same() #1

declare void @elsewhere() #1

declare extern_weak void @newer() #1

attributes #0 = { noinline nounwind optnone ssp uwtable(sync) "frame-pointer"="non-leaf" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+altnzcv,+ccdp,+ccidx,+complxnum,+crc,+dit,+dotprod,+flagm,+fp-armv8,+fp16fml,+fptoint,+fullfp16,+jsconv,+lse,+neon,+pauth,+perfmon,+predres,+ras,+rcpc,+rdm,+sb,+sha2,+sha3,+specrestrict,+ssbs,+v8.1a,+v8.2a,+v8.3a,+v8.4a,+v8a,+zcm,+zcz" }
attributes #1 = { "frame-pointer"="non-leaf" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="apple-m1" "target-features"="+aes,+altnzcv,+ccdp,+ccidx,+complxnum,+crc,+dit,+dotprod,+flagm,+fp-armv8,+fp16fml,+fptoint,+fullfp16,+jsconv,+lse,+neon,+pauth,+perfmon,+predres,+ras,+rcpc,+rdm,+sb,+sha2,+sha3,+specrestrict,+ssbs,+v8.1a,+v8.2a,+v8.3a,+v8.4a,+v8a,+zcm,+zcz" }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"uwtable", i32 1}
!3 = !{i32 7, !"frame-pointer", i32 1}
!4 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
