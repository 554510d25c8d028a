// LLVM has no `not`: ~x is an xor with -1.
#include <stdio.h>

unsigned replace_byte(unsigned word, int index, unsigned byte) {
    unsigned mask = 0xffu << 8 * index;
    return (word & ~mask) | byte << 8 * index;
}

int main(void) { printf("%x\n", replace_byte(0x11223344, 2, 0xab) ^ 1); }
