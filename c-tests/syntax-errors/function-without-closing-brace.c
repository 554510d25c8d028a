// A forgotten `}` shows at the next function.
int first(void) {
    return 1;

int second(void) { // error: a function cannot be defined inside another
    return 2;
}
}
