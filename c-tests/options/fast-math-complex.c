// With -ffast-math, complex products and quotients take no care of infinities. A struct result has no `nofpclass`.
// flags: -ffast-math
// compile only
_Complex double ratio(_Complex double a, _Complex double b) { return a * a / b; }
