// Expressions whose result is known, or is not the one that they seem to ask for.
// flags: -Wall
#include <stdio.h>
struct flags { unsigned level : 3; } flags;
int is_ready(void), counts[256];
int mistakes(int n, unsigned char byte, char letter, double real, int items[10]) {
  n = n; // warning: 'n' is assigned to itself
  n += n == n; // warning: 'n' is compared with itself
  n += 0 < n < 9; // warning: the 0 or 1 that the first comparison gives
  n += byte == EOF; // warning: -1 is outside the range of 'unsigned char'
  n += sizeof items; // warning: the size of a pointer
  n += counts[letter]; // warning: may be negative
  puts("count: " + n); // warning: appends nothing
  flags.level = 9; // warning: from 9 to 1
  if (is_ready) // warning: the address of 'is_ready' is always true
    flags.level = ~0;
  return n + (real != real) + counts['a'] + counts[byte] + (byte == 255);
}
