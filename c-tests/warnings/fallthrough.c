// Falling from one case into the next needs the attribute.
// flags: -Wimplicit-fallthrough
void step(void);
_Noreturn void fail(void);

void run(int n) {
  switch (n) {
  case 0:
  case 1: step();
  case 2: // warning: falls through
    step();
    __attribute__((fallthrough));
  case 3: fail();
  case 4: if (n) return; else break;
  case 5:
  case 6: if (n) break;
  default: // warning: falls through
    step();
  }
}
