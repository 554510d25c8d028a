// #pragma clang attribute gives its target to each function that has none, up to the matching pop.
// flags: --target=x86_64-linux-gnu
#define FEATURES "bmi2"
#pragma clang attribute push(__attribute__((target(FEATURES ",aes"))), apply_to = function)
int declared(int);
static int deposit(int a) { return __builtin_ia32_pdep_si(a, 5); }
__attribute__((target("avx"))) int own(int a) { return deposit(a); }
#pragma clang attribute push(__attribute__((target("sse4.2"))), apply_to = any(function))
int nested(void) { return 0; }
#pragma clang attribute pop
#pragma clang attribute pop
int after(void) { return declared(1); }
