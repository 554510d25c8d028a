// Arithmetic on constants is done while the IR is built, so no instruction is left.
int main(void) {
    int seconds = 24 * 60 * 60;
    double half = 1 / 2.0;
    return seconds / 3600 + (half > 0) + (3 > 2 && 'a' < 'b');
}
