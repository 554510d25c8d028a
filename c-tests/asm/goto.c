// An asm goto may jump to its labels, and its outputs are stored on every way out.
int is_zero(int n) {
  __asm__ goto("testl %0, %0; jz %l[zero]" : : "r"(n) : "cc" : zero);
  return 0;
zero:
  return 1;
}
int decrement(int n) {
  int before;
  __asm__ goto("movl %0, %1; decl %0; js %l[negative]" : "+r"(n), "=r"(before) : : "cc" : negative);
  return n;
negative:
  return before;
}
int main(void) { return is_zero(0) + 2 * is_zero(3) + 4 * decrement(2) + 8 * decrement(0); }
