// A constant mask for fewer than eight lanes stays a constant expression, as it does in LLVM.
// flags: --target=x86_64-linux-gnu -mavx512vl
typedef int ints __attribute__((vector_size(16)));

ints choose(ints a, ints b) { return __builtin_ia32_selectd_128(5, a, b); }
unsigned char never(ints a) { return __builtin_ia32_cmpd128_mask(a, a, 3, 5); }
unsigned char always(ints a) { return __builtin_ia32_cmpd128_mask(a, a, 7, 5); }
