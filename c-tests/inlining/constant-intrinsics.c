// Intrinsics of constants stay calls in a function's own body, and are folded when that body is inlined.
// flags: -fno-math-errno
#define INLINE static inline __attribute__((always_inline))

INLINE double rounded(void) { return __builtin_floor(-2.5) + __builtin_round(2.5) + __builtin_rintf(2.5f); }
INLINE double computed(void) { return __builtin_sqrt(2) + __builtin_exp2(3) + __builtin_pow(2, 0.5) + __builtin_log(1); }
INLINE double fused(void) { return __builtin_fma(0.1, 10, -1); }
INLINE double faulty(void) { return __builtin_sqrt(-1) + __builtin_log(0); }
INLINE long double wide(void) { return __builtin_floorl(2.5L); }
INLINE double unchanged(double x) { return __builtin_fmin(x, __builtin_nan("")) + __builtin_powi(x, 1); }

double all(double x) { return rounded() + computed() + fused() + faulty() + wide() + unchanged(x); }
