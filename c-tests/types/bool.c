// A _Bool is i1 in a register and i8 in memory.
_Bool is_even(int n) { return n % 2 == 0; }

int main(void) {
    _Bool even = is_even(4), any = 256;
    return even + any + !even;
}
