// Both arms store to `x` and meet in one block.
int adjust(int n) {
    int x;
    if (n > 0)
        x = n + 1;
    else
        x = n + 2;
    return x;
}

int main(void) { return adjust(5) + adjust(-1); }
