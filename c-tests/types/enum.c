// Enumerators are constants. An enum with no negative value is unsigned.
#include <stdio.h>

enum colour { RED, GREEN = 5, BLUE };
enum direction { BACK = -1, FORWARD = 1 };

int main(void) {
    enum colour colour = BLUE;
    enum direction direction = BACK;
    printf("%ld %ld\n", (long)(colour / 2), (long)(direction / 1));
}
