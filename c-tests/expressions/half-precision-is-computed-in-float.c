// x86-64 has no `_Float16` arithmetic, so an expression is computed in `float` and rounded once.
// compile only
_Float16 real(_Float16 a, _Float16 b) {
    a += b * a;
    return a * b - a / -b;
}

_Complex _Float16 complex(_Complex _Float16 a, _Complex _Float16 b, _Float16 scale) {
    a += b;
    return a * b - -a * scale;
}
