// Comparing a signed value with an unsigned one, and a pointer with a string literal.
// flags: -Wsign-compare
int compare(int i, unsigned u, unsigned char byte, const char *text) {
  int n = i < u; // warning: comparison of integers of different signs: 'int' and 'unsigned int'
  n += i < sizeof n; // warning: different signs
  n += u == -1; // warning: different signs
  n += text == "yes"; // warning: compares the address of a string literal
  return n + (u < 10) + (byte < u) + ((i & 7) < u) + (i == 4u);
}
