// A missing `;` is reported where it belongs, and parsing goes on as if it were there.
int counter // error: expected ';' after this declaration
int next(void) // error: expected ';' after this declaration
int total;

int run(int a) {
    int b = a // error: expected ';' after this declaration
    b += counter // error: expected ';' after this expression
    if (b > 3)
        b = 3, // error: expected ';' at the end of this statement
    while (b > 9)
        break // error: expected ';' after 'break'
    do
        b += total;
    while (b < next()) // error: expected ';' after this 'do' loop
    return b // error: expected ';' after this 'return' statement
}
