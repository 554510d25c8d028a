// The bytes of a value are read as another type, at compile time or through memory.
struct halves { short low, high; };
struct halves make(void) { return (struct halves){1, 2}; }

unsigned one = __builtin_bit_cast(unsigned, 1.0f);
_Static_assert(__builtin_bit_cast(long, -0.0) < 0, "the sign is the top bit");

int of_variable(float x) { return __builtin_bit_cast(int, x); }
int of_value(float x) { return __builtin_bit_cast(int, x + 1); }
int of_struct(void) { return __builtin_bit_cast(int, make()); }
short to_struct(float x) {
  struct halves parts = __builtin_bit_cast(struct halves, x);
  return parts.high;
}
float to_complex(long bits) { return __imag__ __builtin_bit_cast(_Complex float, bits); }

int main(void) {
  return !(of_variable(1) == one && of_value(0) == one && of_struct() == 0x20001 && to_struct(1) == 0x3f80 &&
           to_complex((long)one << 32) == 1);
}
