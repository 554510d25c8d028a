// The builtins for vectors say which types they take.
typedef int ints __attribute__((vector_size(16)));
typedef float floats __attribute__((vector_size(16)));
struct record { int member; };

void wrong(ints a, floats b, unsigned c, struct record *d) {
  __builtin_elementwise_abs(c); // error: signed integers or floating-point numbers
  __builtin_elementwise_sqrt(a); // error: holds floating-point numbers
  __builtin_elementwise_add_sat(b, b); // error: holds integers
  __builtin_elementwise_max(a, b); // error: of the same type as the first
  __builtin_elementwise_fma(b, b); // error: too few arguments
  __builtin_reduce_add(b); // error: a vector of integers
  __builtin_reduce_max(c); // error: a vector of real numbers
  __builtin_nontemporal_load(d); // error: a pointer to a number, a pointer or a vector
  __builtin_nondeterministic_value(d); // error: a real number or a vector
  __builtin_shufflevector(a, b); // error: a vector of as many integers
}
