// A qualifier that is applied to a whole array stays outside it, even once the outermost dimension has decayed.
// flags: -g -fdebug-compilation-dir=.
typedef unsigned Matrix[2][3];
typedef const int Cube[2][3][4];
void plain(Matrix matrix) {}
void constant(const Matrix matrix) {}
void both(volatile Cube cube, const unsigned spelled[2][3]) {}
void (*callback)(volatile Matrix);

const Matrix table;
const struct { int row[4]; } holder;
int row[5];
void derived(void) {
  __auto_type first = table;
  __typeof__(holder.row) *member;
  const __typeof__(row) copy = {0};
  const __typeof__(row) copies[2] = {0};
}
