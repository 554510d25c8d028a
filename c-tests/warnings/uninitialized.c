// A variable is reported where it is read and no path has written it.
// flags: -Wuninitialized
void fill(int *);
int plain(void) {
  int n;
  return n; // warning: 'n' is used here before it has been given a value
}
int accumulates(int count) {
  int sum;
  for (int i = 0; i < count; i++)
    sum += i; // warning: 'sum' is used here
  return sum;
}
void dereferences(void) {
  int *pointer;
  *pointer = 1; // warning: 'pointer' is used here
}
int by_address(void) {
  int n;
  fill(&n);
  return n;
}
int from_an_earlier_round(int count) {
  int last, total = 0;
  for (int i = 0; i < count; i++) {
    if (i)
      total += last;
    last = i;
  }
  return total;
}
int not_read(void) {
  int n;
  (void)n;
  return sizeof n;
}
