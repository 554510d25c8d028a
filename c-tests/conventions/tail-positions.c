// differs from clang: tailcc is minicc's extension
// Each recursion is far deeper than the stack.
// check: define dso_local tailcc
#define TAIL __attribute__((tailcc))
enum { DEPTH = 3000000 };

struct pair { long a, b; };
struct odd { char bytes[3]; };
struct big { long items[5]; };
int steps;

TAIL void at_the_end(int n) {
    steps++;
    if (n > 1)
        at_the_end(n - 1);
}

TAIL int in_an_arm(int n) { return n == 0 ? 7 : in_an_arm(n - 1); }

TAIL int in_a_switch(int n) {
    switch (n) {
    case 0:
        return 7;
    default:
        return in_a_switch(n - 1);
    }
}

TAIL int through_a_pointer(int n) {
    int (TAIL *next)(int) = through_a_pointer;
    return n ? next(n - 1) : 7;
}

TAIL _Bool narrow(int n) {
    if (n == 0)
        return 1;
    return narrow(n - 1);
}

TAIL struct pair in_registers(int n, struct pair p) {
    if (n == 0)
        return p;
    return in_registers(n - 1, (struct pair){p.b, p.a});
}

TAIL struct odd coerced(int n) {
    if (n == 0)
        return (struct odd){{1, 2, 7}};
    return coerced(n - 1);
}

int main(void) {
    at_the_end(DEPTH);
    return steps != DEPTH || in_an_arm(DEPTH) != 7 || in_a_switch(DEPTH) != 7 || through_a_pointer(DEPTH) != 7 ||
           !narrow(DEPTH) || in_registers(DEPTH, (struct pair){1, 2}).b != 2 || coerced(DEPTH).bytes[2] != 7;
}
