// Constants must fit their constraints, and operands must not be clobbered.
void f(int n) {
  register int counter __asm__("rcx");
  __asm__("" : : "I"(31), "K"(-128), "Ir"(99));
  __asm__("" : : "I"(32)); // error: takes 0 to 31
  __asm__("" : "=r"(counter) : : "ecx"); // error: also clobbered
  __asm__("" : : "a"(n) : "rax"); // error: also clobbered
  __asm__("" : : "a"(n) : "rbx");
}
