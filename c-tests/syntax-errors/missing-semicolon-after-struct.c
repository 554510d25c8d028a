// The next declaration is not taken for a declarator of the struct's type.
struct point {
    int x // error: expected ';' after this member
    int y;
} // error: expected ';'

static int sum(struct point p) { return p.x + p.y; } // clang errors: 1

enum colour { red, green } // error: expected ';'

int main(void) { return sum((struct point){red, green}); }
