// The length of a variable length array is a hidden variable.
// flags: -g -fdebug-compilation-dir=.
int sum(int rows, int columns, int matrix[rows][columns]) {
  int copy[rows][2][columns];
  int (*row)[columns] = matrix;
  for (int index = 0; index < rows; index++) {
    char scratch[index + 1];
    if (row[index][0]) break;
  }
  return copy[0][0][0];
}
