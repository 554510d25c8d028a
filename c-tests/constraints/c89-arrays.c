/* In C89 an array that is no lvalue does not become a pointer. */
// flags: -std=gnu89
struct text { char letters[3]; } make(void);

void run(char *p) {
    p = make().letters; // error: incompatible
    *make().letters; // error: not a pointer
    make().letters + 1; // error: invalid operands
    (char[3])make().letters; // error: cannot cast
    if (make().letters) {} // error: a condition must be
}
