// What __fp16, __bf16 and a wide _BitInt cannot do.
// flags: --target=x86_64-linux-gnu
void take(__fp16); // error: cannot have type '__fp16'
_Complex __bf16 complex; // error: there is no complex form
_BitInt(8388609) too_wide; // error: wider than 8388608 bits
char too_long[(_BitInt(200))1 << 150]; // error: array is too large
int multiply(_BitInt(200) a) { return __builtin_mul_overflow(a, a, &a); } // error: no wider than 128 bits
