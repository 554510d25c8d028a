// A recursive function: each call has its own alloca for `n`.
int factorial(int n) {
    if (n <= 1)
        return 1;
    return n * factorial(n - 1);
}

int main(void) { return factorial(5); }
