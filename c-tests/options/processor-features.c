// flags: -march=x86-64-v3 -mno-fma -maes
// compile only
typedef float Wide __attribute__((vector_size(32)));
#if !defined __AVX2__ || !defined __AES__ || defined __FMA__ || defined __k8__
#error The macros do not follow the features.
#endif
Wide in_a_register(Wide vector) { return vector; }
__attribute__((target("avx512f,no-bmi2"))) void more(void) {}
__attribute__((target("arch=znver2,tune=skylake"))) void other_processor(void) {}
