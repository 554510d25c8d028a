#define __int8 char
#define __int16 short
#define __int32 int
#define __int64 long long
#define _inline __inline
#define __forceinline __inline __attribute__((__always_inline__))
#define __cdecl
#define _cdecl
#define __stdcall
#define _stdcall
#define __fastcall
#define _fastcall
#define __pragma(...) _Pragma(#__VA_ARGS__)
