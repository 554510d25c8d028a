// Arguments that match `...` are promoted: char and short to int, float to double.
#include <stdio.h>

int main(void) {
    char letter = 'A';
    unsigned short port = 8080;
    float ratio = 1.5f;
    printf("%c %d %.1f\n", letter, port, ratio);
}
