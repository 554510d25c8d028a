// A `const` local has one value, which the optimizer chooses if it comes from `__builtin_constant_p`.
// flags: -O2 -Xclang -disable-llvm-passes
static const struct pair { int a, b; } table[2] = {{1, 2}, {3, 4}};

static inline int agree(int v) {
    const int scalar = __builtin_constant_p(v) ? v : 0, *to_scalar = &scalar;
    const int wrapped = ({ __builtin_constant_p(v); }), *to_wrapped = &wrapped;
    const struct pair pair = {__builtin_constant_p(v)}, *to_pair = &pair;
    static const int now = __builtin_constant_p(v);
    const int unreached[2] = {1 ? 2 : __builtin_constant_p(v), 3};
    return scalar == *to_scalar && wrapped == *to_wrapped && pair.a == to_pair->a && !now && unreached[0] == 2 &&
           table[__builtin_constant_p(v)].a;
}

int main(void) { return !agree(1); }
