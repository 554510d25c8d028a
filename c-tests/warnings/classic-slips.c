// Mistakes from a first course in C, each beside its correct form.
// flags: -Wall
#include <stdlib.h>
#include <string.h>

int factorial(int n) { // warning: calls it again
  return n * factorial(n - 1);
}
int triangle(int n) { return n ? n + triangle(n - 1) : 0; }

int order(int *a, int i) {
  i = i++; // warning: no defined order
  a[i] = i++; // warning: no defined order
  memset(a + i, 0, --i); // warning: no defined order
  a[i++] = 0, i++;
  i = triangle(i++);
  return i++ && i;
}

int library(int *a, double x) {
  int local[4];
  memset(a, 0, sizeof a); // warning: size of the pointer 'a'
  memset(local, 0, sizeof local);
  free(local); // warning: cannot be freed
  free(a);
  x = abs(x); // warning: fraction is lost
  return sizeof a / sizeof a[0]; // warning: not the number of elements
}

void indented(int n, int *a) {
  if (n)
    a[0] = 1;
    a[1] = 2; // warning: indented like part
  while (n--)
    a[n] = 0;
  a[0] = 3;
}
