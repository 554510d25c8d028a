// Every comparison with a NaN is false except !=, which is why that one is unordered (une).
#include <math.h>
#include <stdio.h>

int main(void) {
    double nan = NAN, one = 1;
    printf("%d %d %d %d\n", nan < one, nan >= one, nan == nan, nan != nan);
}
