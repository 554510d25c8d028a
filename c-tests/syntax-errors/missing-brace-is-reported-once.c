// Every later function seems to be nested, but only the first is reported.
// flags: -Wall
// no warnings
int first(int n) {
    int unused;
    if (n) {
        return 1;
}

int second(void) { // error: a function cannot be defined inside another
    return 2;
}

int third(void) { // clang errors: 1
    return 3;
} // clang errors: 1
