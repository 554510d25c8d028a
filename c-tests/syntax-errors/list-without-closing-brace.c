// A list that lacks its `}` ends at the `;`, and what follows it is read as usual.
int primes[] = {2, 3, 5; // error: expected '}', found ';'
int grid[2][2] = {{1, 2}, {3, 4}; // error: expected '}', found ';'
enum colour { RED, GREEN; // error: expected ',' or '}'
struct point { int x, y; };

int local(void) {
    struct point corner = {1, 2; // error: expected '}', found ';' // clang errors: 0
    return 0;
}

struct point literal(void) {
    return (struct point){3, 4; // error: expected '}', found ';' // clang errors: 0
}

int main(void) {
    return missing; // error: use of undeclared identifier 'missing' // clang errors: 0
} // clang errors: 2
