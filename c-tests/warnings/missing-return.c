// A function that returns a value must not reach its closing brace, on any path that can be taken.
void abort(void);
enum side { LEFT, RIGHT };
int no_return(void) {} // warning: 'no_return' can reach its end without returning a value
int one_branch(int n) {
  if (n)
    return 1;
} // warning: can reach its end
int breaks_out(int n) {
  while (1)
    if (n--)
      break;
} // warning: can reach its end
int jumps_back(int n) {
  goto start;
again:
  if (n) goto end;
start:
  goto again;
end:;
} // warning: can reach its end
_Noreturn void may_return(int n) {
  if (n)
    abort();
} // warning: is declared not to return
int both_branches(int n) {
  if (n) return 1; else return 2;
}
int endless(void) {
  for (;;) {}
}
int aborts(void) { abort(); }
int every_enumerator(enum side side) {
  switch (side) {
  case LEFT: return 1;
  case RIGHT: return 2;
  }
}
int with_default(int n) {
  switch (n) {
  case 0:
  default: do { return 2; } while (0);
  }
}
int main(void) {}
