// <windows.h> includes an intrinsics header for every program.
// flags: --target=x86_64-w64-windows-gnu
// differs from clang: its fences are inlined functions
// check: @GetTickCount()
// check: @llvm.x86.sse2.pause()
#include <windows.h>

DWORD now(void) { return GetTickCount(); }
void spin(void) { YieldProcessor(); }
