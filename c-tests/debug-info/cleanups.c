// Cleanups run at the closing brace of their scope.
// flags: -g -fdebug-compilation-dir=.
void release(int *);
int work(void);

int guarded(void) {
  int outer __attribute__((cleanup(release))) = work();
  for (int index __attribute__((cleanup(release))) = 0; work();) {
    int inner __attribute__((cleanup(release))) = 1;
    if (work()) return 1;
    if (work()) goto out;
  }
out:
  return outer;
}
