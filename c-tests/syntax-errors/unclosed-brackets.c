// Each unclosed bracket is one error, with none about what it hid.
int add(int a, int b);

int run(int values[]) {
    int first = add(1 2); // error: expected ')', found '2'
    int second = values[1; // error: expected ']', found ';'
    if (first > second { // error: expected ')', found '{'
        return first;
    }
    int third[] = {1 2}; // error: expected '}', found '2' // clang errors: 0
    return add(first, third[0])); // error: this ')' closes nothing
}
