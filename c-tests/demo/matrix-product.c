// Two-dimensional arrays as parameters: one getelementptr for each subscript.
#include <stdio.h>

void multiply(double a[2][2], double b[2][2], double product[2][2]) {
    for (int row = 0; row < 2; row++)
        for (int column = 0; column < 2; column++)
            product[row][column] = a[row][0] * b[0][column] + a[row][1] * b[1][column];
}

int main(void) {
    double a[2][2] = {{1, 2}, {3, 4}}, square[2][2];
    multiply(a, a, square);
    printf("%g %g %g %g\n", square[0][0], square[0][1], square[1][0], square[1][1]);
}
