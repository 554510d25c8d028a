// Arithmetic on the result of an f16 builtin is done in float.
double doubled_root(_Float16 x) { return __builtin_sqrtf16(x) * 2; }
_Float16 larger(_Float16 x) { return __builtin_fmaxf16(x, __builtin_fabsf16(x)); }
