// A VLA is an alloca with a count, between llvm.stacksave and llvm.stackrestore.
int trace(int n, int matrix[n][n]) {
    int sum = 0;
    for (int i = 0; i < n; i++)
        sum += matrix[i][i];
    return sum;
}

int main(void) {
    int n = 3;
    int matrix[n][n];
    for (int i = 0; i < n * n; i++)
        matrix[i / n][i % n] = i;
    return trace(n, matrix) + sizeof matrix;
}
