// A while loop is three blocks: condition, body and end.
unsigned greatest_common_divisor(unsigned a, unsigned b) {
    while (b != 0) {
        unsigned remainder = a % b;
        a = b;
        b = remainder;
    }
    return a;
}

int main(void) { return greatest_common_divisor(84, 36); }
