// A do loop tests after its body. `do ... while (0)` needs no test at all.
int digits(int n) {
    int count = 0;
    do {
        count++;
        n /= 10;
    } while (n);
    do {
        count *= 2;
    } while (0);
    return count;
}

int main(void) { return digits(0) + digits(1234); }
