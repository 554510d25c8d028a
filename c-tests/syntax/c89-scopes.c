/* In C89 an `if` is no scope, and a function that a call declares lasts to the end of the block. */
// flags: -std=c89
typedef int T;

int hidden(void) {
    if (sizeof(enum { T = 2 }) == 0)
        return 0;
    return (T) + 1;
}

int called(void) {
    void take(int values[sizeof(helper())]);
    int (*pointer)() = helper;
    return pointer();
}
