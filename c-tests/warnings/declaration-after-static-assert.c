// A static assertion is a declaration, not a statement.
// flags: -Wdeclaration-after-statement
void f(void) {
    _Static_assert(1, "");
    int x = 0;
    x++;
    _Static_assert(1, ""); // warning: mixing declarations and code
}
