// An indirect call loads a ptr and calls it; the call carries the function's type.
typedef int operation(int, int);

static int add(int a, int b) { return a + b; }
static int multiply(int a, int b) { return a * b; }
static operation *const table[] = {add, &multiply};

static int apply(operation how, int n) { return (*how)(n, n); }

int main(void) { return apply(table[0], 3) + table[1](4, 5); }
