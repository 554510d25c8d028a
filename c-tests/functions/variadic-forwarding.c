// A va_list can be copied and handed to another function.
#include <stdarg.h>
#include <stdio.h>

static int print_twice(const char *format, ...) {
    va_list first, second;
    va_start(first, format);
    va_copy(second, first);
    int length = vprintf(format, first);
    length += vprintf(format, second);
    va_end(second);
    va_end(first);
    return length;
}

int main(void) { return print_twice("%s %d\n", "echo", 2); }
