// A constant that is out of range is a fault only in code that can run.
// flags: --target=x86_64-linux-gnu
typedef float four __attribute__((vector_size(16)));
#define LANE(vector, index) ((index) < 4 ? __builtin_ia32_vec_ext_v4sf(vector, index) : 0)

float guarded(four a) { return LANE(a, 7); }
four unguarded(four a) { return __builtin_ia32_shufps(a, a, 256); } // error: 256 is outside this argument's range, 0 to 255
