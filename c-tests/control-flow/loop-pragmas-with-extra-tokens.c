// Extra tokens in a loop pragma are only worth a warning. After the last option they cancel it.
void run(int n) {
#pragma clang loop unroll(enable), // warning: extra tokens
    while (n--) {}
#pragma clang loop unroll_count(4 5) // warning: extra tokens
    while (n--) {}
#pragma unroll(2) twice // warning: extra tokens
    while (n--) {}
#pragma unroll 8 times // warning: extra tokens
    while (n--) {}
#pragma clang loop vectorize_width(4, fixed)
    while (n--) {}
}
