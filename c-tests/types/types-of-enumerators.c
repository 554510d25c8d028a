// Inside the braces an enumerator without a value has the type of the one before, or the next wider one.
#include <stdio.h>

enum floor { BELOW = -2147483649LL, EDGE, EDGE_SIZE = sizeof(EDGE) };
enum wide { LAST = 4294967295u, NEXT, IS_UNSIGNED = NEXT * 0 - 1 > 0 }; // warning: overflow in enumeration value
enum __attribute__((mode(HI))) early { ONE = 1, EARLY_SIZE = sizeof(ONE) };
enum late { TWO = 2, LATE_SIZE = sizeof(TWO) } __attribute__((mode(HI)));

int main(void) {
    printf("%d %zu %d %d %d\n", (int)EDGE_SIZE, sizeof(EDGE), (int)IS_UNSIGNED, EARLY_SIZE, LATE_SIZE);
}
