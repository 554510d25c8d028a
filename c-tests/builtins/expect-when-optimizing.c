// Above -O0 an expectation reaches the optimizer.
// flags: -O2 -Xclang -disable-llvm-passes
long likely(long n) { return __builtin_expect(n, 1) + __builtin_expect_with_probability(n, 0, 0.25); }
