// A label is a basic block, and goto is a branch to it.
int collatz_steps(int n) {
    int steps = 0;
again:
    if (n == 1)
        goto done;
    n = n % 2 ? 3 * n + 1 : n / 2;
    steps++;
    goto again;
done:
    return steps;
}

int main(void) { return collatz_steps(6); }
