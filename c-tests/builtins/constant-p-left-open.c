// The optimizer answers __builtin_constant_p, unless C needs a constant there.
int global;
struct answer { int is_known, other; } settled = {__builtin_constant_p(global), 1};

struct answer open(int n) {
  struct answer later = {__builtin_constant_p(n), 2};
  struct answer now = {__builtin_constant_p(3), 2};
  __asm__("" : : "n"(__builtin_constant_p(n) ? 1 : 2));
  return n ? later : now;
}
