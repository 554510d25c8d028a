// A missing `;` is reported where it belongs, and parsing goes on as if it were there.
int counter // error: expected ';' after this declaration
int next(void) // error: expected ';' after this declaration
int total;

int run(int a) {
    int b = a // error: expected ';' after this declaration
    b += counter // error: expected ';' after this expression // clang errors: 0
    if (b > 3)
        b = 3, // error: expected ';' at the end of this statement // clang errors: 0
    while (b > 9)
        break // error: expected ';' after 'break' // clang errors: 0
    do
        b += total;
    while (b < next()) // error: expected ';' after this 'do' loop // clang errors: 0
    return b // error: expected ';' after this 'return' statement
}
