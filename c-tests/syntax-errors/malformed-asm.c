// Each section of an `asm` statement holds one kind of thing.
void run(int a) {
    __asm__("" : "=r"); // error: expected an operand
    __asm__ const(""); // error: expected 'volatile', 'inline', 'goto' or '('
    __asm__("" : : : "r"(a)); // error: expected a clobber
    __asm__ goto("" : : :); // error: expected the labels
    __asm__(a); // error: expected a string literal
}
