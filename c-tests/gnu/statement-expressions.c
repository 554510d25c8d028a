// A block in parentheses has the value of its last statement, so a macro can evaluate its arguments once.
#define MAX(a, b) ({ __typeof__(a) left = (a); __auto_type right = (b); left > right ? left : right; })

int main(void) {
    int n = 4;
    int largest = MAX(n++, 3);
    return 10 * largest + n;
}
