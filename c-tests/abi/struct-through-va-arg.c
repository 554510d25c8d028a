// A struct among variadic arguments is put together again from the registers of its classes.
#include <stdarg.h>

struct mixed { int count; double weight; };
struct large { long values[4]; };

int total(int unused, ...) {
    va_list arguments;
    va_start(arguments, unused);
    struct mixed mixed = va_arg(arguments, struct mixed);
    struct large large = va_arg(arguments, struct large);
    va_end(arguments);
    return mixed.count * mixed.weight + large.values[3];
}

int main(void) { return total(0, (struct mixed){4, 2.5}, (struct large){{1, 2, 3, 4}}); }
