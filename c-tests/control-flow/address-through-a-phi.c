// Once `p` is promoted, a phi holds the addresses of `a` and `b`, which stay in memory. `c` is freed by promoting `q`.
int choose(int first) {
    int a = 1, b = 2, c = 3;
    int *p = &a, *q = &c;
    if (!first)
        p = &b;
    *q += 1;
    return *p + c;
}

int main(void) { return choose(1) != 5 || choose(0) != 6; }
