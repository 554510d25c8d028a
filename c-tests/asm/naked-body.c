// A naked function has no frame for C statements to use.
__attribute__((naked)) void bare(void) { __asm__("ret"); }
__attribute__((naked)) int framed(void) {
  return 1; // error: only asm statements
}
