// Prefix operators yield the new value and postfix ones the old, for integers, floats and pointers.
#include <stdio.h>

int main(void) {
    int count = 0;
    double level = 0.5;
    const char *text = "abc";
    int old = count++;
    int new = ++count;
    level--;
    char first = *text++;
    printf("%d %d %g %c %c\n", old, new, level, first, *text);
}
