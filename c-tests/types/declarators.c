// Declarators read from the name outwards: pointers to arrays, arrays of pointers, functions that return either.
static int rows[2][3] = {{1, 2, 3}, {4, 5, 6}};

static int (*row(int index))[3] { return &rows[index]; }
static int twice(int n) { return 2 * n; }
static int (*chooser(void))(int) { return twice; }

int main(void) {
    int *ends[2] = {&(*row(0))[0], &(*row(1))[2]};
    return chooser()(*ends[0] + *ends[1]);
}
