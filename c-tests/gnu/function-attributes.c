// Promises about a function become attributes of its definition and of each call.
__attribute__((const)) int square(int n) { return n * n; }
__attribute__((pure, nonnull)) int first(const int *values) { return *values; }
__attribute__((cold, noinline)) int rarely(void) { return 1; }

int main(void) {
    int value = square(4);
    return first(&value) + rarely();
}
