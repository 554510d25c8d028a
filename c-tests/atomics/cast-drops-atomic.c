// A cast gives the unqualified type (C17 6.5.4p5).
// differs from clang: it keeps `_Atomic`, and then refuses to assign the value
// check: store i32 2
int main(void) {
    int n = (_Atomic int)2.5;
    return _Generic((_Atomic int)n, int: n - 2);
}
