// Case labels may stand inside a loop that the switch contains.
#include <stdio.h>

static void copy(char *to, const char *from, int count) {
    int rounds = (count + 3) / 4;
    switch (count % 4) {
    case 0: do { *to++ = *from++;
    case 3:      *to++ = *from++;
    case 2:      *to++ = *from++;
    case 1:      *to++ = *from++;
            } while (--rounds > 0);
    }
}

int main(void) {
    char buffer[16] = "";
    copy(buffer, "unrolled loop", 10);
    puts(buffer);
}
