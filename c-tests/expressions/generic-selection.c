// _Generic picks one expression by type, at compile time.
#include <stdio.h>

#define NAME_OF(x) _Generic((x), int: "int", double: "double", char *: "string", default: "other")

int main(void) {
    const int qualified = 1;
    printf("%s %s %s %s\n", NAME_OF(qualified), NAME_OF(1.0), NAME_OF("text"), NAME_OF(1.0f));
}
