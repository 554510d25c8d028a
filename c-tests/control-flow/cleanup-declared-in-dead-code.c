// A variable whose declaration cannot be reached has no cleanup, even if a label follows it.
void release(int *);

void after_return(void) {
  return;
  int value __attribute__((cleanup(release)));
unused:;
}

void after_break(int count) {
  while (count) {
    int live __attribute__((cleanup(release))) = 1;
    break;
    int dead __attribute__((cleanup(release))) = 2;
  again:
    if (count--) goto again;
  }
}
