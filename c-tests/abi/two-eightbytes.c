// Each half of a 16-byte struct is classified alone: here one integer register and one SSE register.
#include <stdio.h>

struct sample { long count; double mean; };

struct sample add(struct sample s, double value) {
    s.mean = (s.mean * s.count + value) / (s.count + 1);
    s.count++;
    return s;
}

int main(void) {
    struct sample s = add((struct sample){1, 2.0}, 4.0);
    printf("%ld %g\n", s.count, s.mean);
}
