// What 32-bit x86 lacks, and the conventions of it that minicc lacks.
// flags: --target=i386-linux-gnu
// differs from clang: it has fastcall and thiscall
__int128 wide; // error: __int128
__attribute__((regparm(4))) void many(void); // error: 0, 1, 2 or 3
__attribute__((fastcall)) void fast(void); // error: not supported
void __thiscall method(void *self); // error: not supported
