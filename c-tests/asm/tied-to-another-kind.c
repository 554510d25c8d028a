// An input cannot share a register with a wider output if the template names it.
void wrong(long wide, char narrow) {
  __asm__("inc %1" : "=r"(wide) : "0"(narrow)); // error: cannot be tied
}
