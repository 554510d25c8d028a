// Several returns store to one slot and share one `ret`.
int compare(int a, int b) {
    if (a < b)
        return -1;
    if (a > b)
        return 1;
    return 0;
}

int main(void) { return compare(2, 1) + compare(1, 1); }
