// An operator or a list that lacks an expression.
int add(int a, int b);

void run(int a) {
    a = a + ; // error: expected an expression, found ';'
    a = add(1, ); // error: expected an expression, found ')'
    a = a ? 1 2; // error: expected ':', found '2'
    a = {1, 2}; // error: expected an expression, found '{'
    a = (long) * ; // error: expected an expression
    a = sizeof(int)[&a]; // error: expected an operator
}
