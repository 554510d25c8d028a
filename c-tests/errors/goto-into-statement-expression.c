// A goto may not enter a statement expression from outside.
int total(int base) {
    int extra = 2;
    if (base < 0)
        goto resume; // error: jump
    return base * ({
        extra++;
    resume:
        extra *= 3;
        extra + 1;
    });
}

int main(void) { return total(0); }
