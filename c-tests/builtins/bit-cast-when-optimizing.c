// The copy through which a value is cast has lifetime markers.
// flags: -O2 -Xclang -disable-llvm-passes
int bits(float real) {
  int result = __builtin_bit_cast(int, real + 1);
  return result;
}
