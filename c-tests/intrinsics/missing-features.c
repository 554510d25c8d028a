// A function that is emitted must have the features of the builtins and the always_inline functions that it calls.
// flags: --target=x86_64-linux-gnu
// differs from clang: it stops at the first function with such a fault
typedef float eight __attribute__((vector_size(32)));
typedef float four __attribute__((vector_size(16)));
__attribute__((always_inline, target("bmi2"))) static inline int deposit(int a) { return __builtin_ia32_pdep_si(a, 5); }
__attribute__((target("avx"))) void take(eight);
void take_without_avx(eight);

static inline int never_emitted(int a) { return deposit(a); }
__attribute__((target("arch=haswell"))) int has_it(int a) { return deposit(a); }

int lacks_it(int a, four b, eight *c) {
  b = __builtin_ia32_vfmaddps(b, b, b); // error: '__builtin_ia32_vfmaddps' needs target feature fma, or fma4
  take(*c); // error: without 'avx' enabled changes the ABI
  take_without_avx(*c); // warning: without 'avx' enabled changes the ABI
  return deposit(a); // error: always_inline function 'deposit' requires target feature 'bmi2'
}
