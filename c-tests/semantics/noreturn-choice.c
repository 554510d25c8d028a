// A choice between two functions is noreturn only if both are.
void stops(void) __attribute__((noreturn)), also_stops(void) __attribute__((noreturn)), goes_on(void);
int choose(int which) {
    (which ? stops : goes_on)();
    (which ? stops : also_stops)();
    return 1;
}
