int pick(int a, int b) {
    int x;
    if (a > b)
        x = a + 1;
    else
        x = b + 2;
    return x;
}

int sum_below(int n) {
    int sum = 0;
    for (int i = 0; i < n; i++)
        sum += i;
    return sum;
}

void fill(int *out) { *out = 1; }

int escapes(void) {
    int n;
    fill(&n);
    return n;
}

int main(void) { return pick(1, 2) + sum_below(4) + escapes() != 11; }
