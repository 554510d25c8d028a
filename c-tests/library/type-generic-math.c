// tgmath.h picks the function that suits its argument's type.
#include <stdio.h>
#include <tgmath.h>

int main(void) {
    float narrow = 4;
    printf("%zu %zu %zu\n", sizeof sqrt(narrow), sizeof sqrt(4), sizeof sqrt(4.0L));
}
