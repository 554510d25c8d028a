/* Compute-bound work for timing interpreters: a sort, a sieve, recursive calls and a product of matrices.
   It calls only putchar, which is all that LLVM's interpreter needs to be given. */
int putchar(int);

enum { SORTED = 1500, SIEVED = 500000, SIDE = 60 };

static int values[SORTED];
static char is_composite[SIEVED];
static double left[SIDE][SIDE], right[SIDE][SIDE], product[SIDE][SIDE];

static unsigned sort(int *array, int count) {
    unsigned state = 1;
    for (int i = 0; i < count; i++) {
        state = state * 1103515245 + 12345;
        array[i] = state >> 16;
    }
    for (int i = 1; i < count; i++) {
        int moved = array[i], j = i;
        for (; j > 0 && array[j - 1] > moved; j--) array[j] = array[j - 1];
        array[j] = moved;
    }
    return array[count / 2];
}

static unsigned sieve(void) {
    unsigned primes = 0;
    for (int n = 2; n < SIEVED; n++) {
        if (is_composite[n]) continue;
        primes++;
        for (int multiple = 2 * n; multiple < SIEVED; multiple += n) is_composite[multiple] = 1;
    }
    return primes;
}

static unsigned fibonacci(int n) {
    return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

static unsigned multiply(void) {
    for (int i = 0; i < SIDE; i++)
        for (int j = 0; j < SIDE; j++) left[i][j] = right[j][i] = i - j;
    for (int i = 0; i < SIDE; i++)
        for (int j = 0; j < SIDE; j++)
            for (int k = 0; k < SIDE; k++) product[i][j] = product[i][j] + left[i][k] / 2 * right[k][j] / 2;
    return product[1][2];
}

static void print(unsigned number) {
    if (number >= 10) print(number / 10);
    putchar('0' + number % 10);
}

int main(void) {
    print(sort(values, SORTED) + sieve() + fibonacci(27) + multiply());
    putchar('\n');
}
