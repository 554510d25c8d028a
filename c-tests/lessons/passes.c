static int square(int n) {
    return n * n;
}

int area(int side) {
    int result = square(side);
    return result * 8;
}

unsigned triangle(unsigned n) {
    unsigned sum = 0;
    for (unsigned i = 0; i < n; i++)
        sum += i;
    return sum;
}

int main(void) {
    return area(2) != 32 || triangle(5) != 10;
}
