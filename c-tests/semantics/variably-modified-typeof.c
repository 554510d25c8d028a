// The operand of a variably modified typeof is evaluated wherever the type's lengths are, after the outer lengths.
#include <stdarg.h>
int printf(const char *, ...);

static int note(char letter) { return printf("%c", letter); }

static void parameter(int width, int (*row)[width], __typeof__(note('p'), row) other) {}

static void everywhere(int width, ...) {
  int data[2][2] = {0}, (*row)[width] = data;
  __typeof__(note('b'), row) array[note('a')];
  typedef __typeof__(note('c'), row) Row;
  Row first, second;
  static __typeof__(note('d'), row) kept;
  __typeof__(__typeof__(note('e'), row)) nested;
  _Atomic(__typeof__(note('f'), row)) atomic;
  row = (__typeof__(note('g'), row))data;
  data[0][0] = **(__typeof__(note('h'), row))data;
  row = (__typeof__(note('i'), row)){data};
  data[0][0] = sizeof(__typeof__(*(note('j'), row)));
  __typeof__(note('k'), row) (*function)(void);
  __typeof__(note('l'), (int (*)[note('m')])row) cast;
  __typeof__(({ int length = note('n'); (int (*)[length])row; })) inner;
  va_list list;
  va_start(list, width);
  row = va_arg(list, __typeof__(note('o'), row));
  va_end(list);
  parameter(width, row, row);
  data[0][0] = _Alignof(__typeof__(*(note('X'), row)));
  __typeof__(note('X'), width) fixed;
}

int main(void) {
  everywhere(2, (void *)0);
  printf("\n");
}
