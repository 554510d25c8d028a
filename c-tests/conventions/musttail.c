// Two functions that call each other in constant stack.
// differs from clang on wasm32-wasi: the back end has no tail calls, which minicc says at once
int is_odd(unsigned n);

int is_even(unsigned n) {
    if (n == 0)
        return 1;
    __attribute__((musttail)) return is_odd(n - 1);
}

int is_odd(unsigned n) {
    if (n == 0)
        return 0;
    __attribute__((musttail)) return is_even(n - 1);
}

int main(void) { return !is_even(10000000); }
