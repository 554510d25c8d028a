; ModuleID = 'c-tests/linkage/wasm-imports-and-exports.c'
source_filename = "c-tests/linkage/wasm-imports-and-exports.c"
target datalayout = "e-m:e-p:32:32-p10:8:8-p20:8:8-i64:64-n32:64-S128-ni:1:10:20"
target triple = "wasm32-unknown-wasi"

@llvm.used = appending global [1 x ptr] [ptr @kept], section "llvm.metadata"

; Function Attrs: noinline nounwind optnone
define internal i32 @kept() #0 {
  ret i32 1
}

; Function Attrs: noinline nounwind optnone
define hidden i32 @call() #1 {
  %1 = call i32 @from_host()
  ret i32 %1
}

declare i32 @from_host() #2

attributes #0 = { noinline nounwind optnone "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+multivalue,+mutable-globals,+reference-types,+sign-ext" "wasm-export-name"="exported" }
attributes #1 = { noinline nounwind optnone "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+multivalue,+mutable-globals,+reference-types,+sign-ext" }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+multivalue,+mutable-globals,+reference-types,+sign-ext" "wasm-import-module"="host" "wasm-import-name"="imported" }

!llvm.module.flags = !{!0}
!llvm.ident = !{!1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
