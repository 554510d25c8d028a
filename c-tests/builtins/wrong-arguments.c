// Builtins check what no prototype can say about their arguments.
void wrong(int n, double x, const int fixed, __builtin_va_list list) {
  __builtin_isnan(n); // error: must be a floating-point value
  __builtin_isless(n, n); // error: must be a floating-point value
  __builtin_add_overflow(x, 1, &n); // error: must be an integer
  __builtin_add_overflow(1, 1, &fixed); // error: not 'const'
  __builtin_constant_p(); // error: too few arguments
  __builtin_prefetch(&n, 2); // error: outside this argument's range
  __builtin_frame_address(n); // error: constant
  __builtin_assume_aligned(&n, 3); // error: power of two
  __builtin_popcountg(n); // error: an unsigned integer
  __builtin_va_start(list, n); // error: whose parameters end in '...'
  __builtin_no_such_thing(); // error: __builtin_no_such_thing
}
