// Small structs travel as integers, and an operand tied to a wider one is extended or truncated.
struct pair { short a, b; };
struct large { long items[4]; };
void types(struct pair pair, struct large *large, char byte, long wide, void *pointer, float real, _Bool truth) {
  __asm__("" : "+r"(pair));
  __asm__("" : : "r"(pair), "m"(*large), "X"(*large));
  __asm__("" : "=r"(byte) : "0"(wide));
  __asm__("" : "=r"(wide) : "0"(byte));
  __asm__("" : "=r"(pointer) : "0"(byte));
  __asm__("" : "=x"(real) : "m"(wide));
  __asm__("" : "=r"(truth) : "r"(truth), "n"(sizeof pair), "i"(types));
  __asm__("" : "=r,m"(wide) : "r,r"(wide));
  __asm__("movl $1, %eax # {basic}");
}
