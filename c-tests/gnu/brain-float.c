// __bf16 is computed as float, and rounded at the end of an expression.
// flags: --target=x86_64-linux-gnu
typedef __bf16 vector __attribute__((vector_size(16)));
__bf16 third = 1.0 / 3, list[2] = {1, -3e38};
struct two { __bf16 a, b; };
struct three { __bf16 a, b, c; };
struct mixed { __bf16 a; float b; };
int print(const char *, ...);

__bf16 compute(__bf16 a, __bf16 b, int count, double real) {
  a += b * count - third;
  b++;
  print("", a, (int)b, (__bf16)real, a < b);
  return -a / b;
}

vector lanes(vector a, vector b) { return __builtin_elementwise_max(a * b + a, b); }
struct two pass(struct three a, struct mixed b) { return (struct two){a.c, b.a}; }
