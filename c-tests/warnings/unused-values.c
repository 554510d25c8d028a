// A statement that computes a value and does nothing else is a mistake, unless a macro wrote it.
#define VALUE(n) ((n) + 1)
__attribute__((warn_unused_result)) int important(void);
__attribute__((const)) int square(int);
int effect(void);
int waste(int n, int *p, volatile int *port) {
  n + 1; // warning: the value of this expression is not used
  n == 1; // warning: the result of this comparison is not used
  *p++; // warning: is not used
  effect; // warning: is not used
  square(n); // warning: this call has no effect
  important(); // warning: must be used
  (void)n;
  (void)important();
  *port;
  n && effect();
  VALUE(n);
  return ({ n + 1; });
}
