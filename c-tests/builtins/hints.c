// What a program tells the optimizer, and the builtins that reach the stack and the processor.
int hints(int n, char *text) {
  __builtin_prefetch(text);
  __builtin_prefetch(text, 1, 0);
  __builtin_assume(n > 0);
  text = __builtin_assume_aligned(text, 16);
  text = __builtin_assume_aligned(text, 16, n);
  if (__builtin_expect(n, 0))
    __builtin_trap();
  if (__builtin_expect_with_probability(n, 1, 0.9))
    return __builtin_unpredictable(n);
  __builtin_unreachable();
}
long machine(char *code) {
  __builtin_debugtrap();
  __builtin___clear_cache(code, code + 1);
  __builtin_unwind_init();
  __builtin_ia32_pause();
  __builtin_ia32_mfence();
  return __builtin_flt_rounds() + __builtin_readcyclecounter() + __builtin_ia32_rdtsc() + (long)__builtin_thread_pointer() +
         (__builtin_frame_address(0) == __builtin_extract_return_addr(__builtin_return_address(1)));
}
void *buffer[5];
int saves(void) { return __builtin_setjmp(buffer); }
void jumps(void) { __builtin_longjmp(buffer, 1); }
