// Arguments that these builtins cannot take.
void f(float x, int *p, char *name) {
  __builtin_bit_cast(long, x); // error: the sizes differ
  __builtin_bit_cast(struct unknown, x); // error: cannot be used with type
  __builtin_align_up(x, 4); // error: an integer or a pointer to an object
  __builtin_align_up(p, 3); // error: power of two
  __builtin_is_aligned((char)1, 256); // error: fits 'char'
  __builtin_cpu_is("z80"); // error: names no processor
  __builtin_cpu_supports(name); // error: string literal
  __builtin_assume_aligned(p, 8, p); // error: an integer
}
