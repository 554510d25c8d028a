// The elementwise builtins and the reductions choose an intrinsic by the type of the lanes.
typedef int ints __attribute__((vector_size(16)));
typedef unsigned char bytes __attribute__((vector_size(8)));
typedef float floats __attribute__((vector_size(16)));
int printf(const char *, ...);

floats mathematics(floats a, floats b, double c) {
  a = __builtin_elementwise_fma(a, __builtin_elementwise_sqrt(b), __builtin_elementwise_abs(a));
  a = __builtin_elementwise_copysign(__builtin_elementwise_floor(a), __builtin_elementwise_min(a, b));
  b[0] = __builtin_elementwise_pow(c, 2) + __builtin_elementwise_log2(c) + __builtin_elementwise_trunc(c);
  return a + b;
}

int main(void) {
  ints a = {-7, 2, 2147483647, 4}, indices = {3, 2, 5, 0};
  bytes b = {1, 2, 250, 4, 5, 6, 7, 8};
  floats c = {1.5, -2, 9, 4};
  short small = -3;
  printf("%d %d\n", __builtin_elementwise_abs(a)[0], __builtin_elementwise_add_sat(a, a)[2]);
  printf("%d %d\n", __builtin_elementwise_add_sat(b, b)[2], __builtin_elementwise_bitreverse(b)[0]);
  printf("%d %ld\n", __builtin_elementwise_abs(small), __builtin_elementwise_max(small, 2L));
  printf("%d %d %d\n", __builtin_reduce_min(a), __builtin_reduce_max(b), __builtin_reduce_add(b));
  printf("%d %d %g\n", __builtin_reduce_xor(b), __builtin_reduce_mul(indices), __builtin_reduce_max(c));
  printf("%d %g\n", __builtin_shufflevector(a, indices)[2], mathematics(c, c, 4)[2]);
}
