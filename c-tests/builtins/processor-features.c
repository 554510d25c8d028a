// __builtin_cpu_supports reads a bit that the support library sets.
// differs from clang on riscv64-linux-gnu: later releases have these builtins there, and minicc refuses them
int has_vectors(void) {
  __builtin_cpu_init();
  return __builtin_cpu_supports("avx2") || __builtin_cpu_supports("sse4.2") || __builtin_cpu_supports("avx512vbmi2");
}
