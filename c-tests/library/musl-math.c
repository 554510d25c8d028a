// musl's math functions leave errno alone, so they are intrinsics or `const` without any flag.
// flags: --target=x86_64-linux-musl
double sqrt(double), ldexp(double, int);
double scaled_root(double x) { return ldexp(sqrt(x), 3); }
_Static_assert(__NO_MATH_ERRNO__, "");
