// __builtin_shufflevector picks lanes from two vectors.
typedef int four __attribute__((vector_size(16)));
int pick(four a, four b) { return __builtin_shufflevector(a, b, 0, 4, -1, 7)[1] + __builtin_shufflevector(a, a, 3, 2)[0]; }
