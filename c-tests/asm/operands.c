// Outputs, inputs, tied operands, named operands and clobbers.
#include <stdio.h>
int main(void) {
  int a = 5, b = 7, sum, cell = 1;
  unsigned low, high;
  unsigned char carry;
  __asm__("leal (%1,%2), %0" : "=r"(sum) : "r"(a), "r"(b));
  __asm__("addl %[step], %[total]" : [total] "+r"(sum) : [step] "i"(2 + 1) : "cc");
  __asm__("mull %3" : "=a"(low), "=d"(high) : "0"(0x80000000u), "rm"(b));
  __asm__ volatile("incl %0\n\t"
                   "incl %0\n" : "+m"(cell) : : "memory", "%rcx");
  __asm__("{addl %k2, %0|add %0, %k2}" : "+&r"(a), "=@ccc"(carry) : "g"(-1));
  register long fixed __asm__("r10") = 3;
  __asm__("shlq $1, %0 # 100%% %=" : "+r"(fixed));
  printf("%d %u %u %d %d %d %ld\n", sum, low, high, cell, a, carry, fixed);
}
