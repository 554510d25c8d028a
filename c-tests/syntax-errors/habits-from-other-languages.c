// Each slip gives one error, and the names that it meant to declare can be used.
enum colour { RED; GREEN; BLUE }; // error: expected ',', found ';'
struct pair { int first, int second; }; // error: expected a name // clang errors: 2
int add(int a; int b) { return a; } // error: expected ')', found ';' // clang errors: 2

int run(struct pair pair, int n) {
    int[] values = {1, 2}; // error: expected a name
    int low, int high; // error: expected a name // clang errors: 2
    if (n > 0) && (n < 9) { // error: expected a statement, found '&&'
        n--;
    }
    for (int i = 0, i < n, i++) // error: expected ';', found '<' // clang errors: 0
        n--;
    return values[0] + low + high + pair.second + add(1, 2) + BLUE; // clang errors: 3
}
