// Constraints, clobbers and references to operands are checked before the assembler sees them.
struct flags { int bit : 1; };
void wrong(int n, struct flags flags) {
  __asm__("" : "r"(n)); // error: 'r' is not a valid output constraint
  __asm__("" : : "=r"(n)); // error: not a valid input constraint
  __asm__("" : : "0"(n)); // error: not a valid input constraint
  __asm__("" : "=r"(n + 1)); // error: can be assigned to
  __asm__("" : : "m"(flags.bit)); // error: must have an address
  __asm__("" : : : "r99"); // error: no register named 'r99'
  __asm__("%1" : : "r"(n)); // error: no operand '%1'
  __asm__("" : [a] "=r"(n) : [a] "r"(n)); // error: two asm operands are named 'a'
  __asm__("%[missing]" : : "r"(n)); // error: no operand named 'missing'
}
