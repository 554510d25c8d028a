// A union's IR type holds only its most aligned member. Every member starts at the union's address.
#include <stdio.h>

union bits { unsigned char bytes[6]; float real; unsigned word; };

int main(void) {
    union bits bits;
    bits.real = 1.0f;
    printf("%x %x %zu\n", bits.word, bits.bytes[3], sizeof bits);
}
