// A pragma that is not well formed is ignored, and does not take effect in part.
// flags: -w
#pragma pack(2,)
#pragma pack(,2)
#pragma pack(push 2)
#pragma pack(push, 1, 2)
#pragma STDC FP_CONTRACT off
struct { char c; int i; } natural;
float fused(float a) { return a * a + a; }
