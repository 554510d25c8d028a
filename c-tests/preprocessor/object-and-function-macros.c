// Macros are replaced before parsing, and a macro is not replaced inside itself.
#define SIZE 4
#define SQUARE(x) ((x) * (x))

int total = 2;
#define total (total + SQUARE(SIZE + 1))

int main(void) { return total; }
