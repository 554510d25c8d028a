// An `else` belongs to the nearest `if`.
static int classify(int a, int b) {
    if (a)
        if (b)
            return 1;
        else if (a > 1)
            return 2;
        else
            return 3;
    return 4;
}

int main(void) { return classify(1, 0) * 10 + classify(0, 1); }
