// Inlined code keeps its own lines, and names the call that it replaced.
// flags: -g -fdebug-compilation-dir=.
static inline __attribute__((always_inline)) int square(int value) { return value * value; }
static inline __attribute__((always_inline, nodebug)) int next(int value) { return value + 1; }

static inline __attribute__((always_inline)) int sum_of_squares(int count) {
  int sum = 0, unused;
  for (int index = 0; index < count; index = next(index))
    sum += square(index);
  return sum;
}

int main(void) { return sum_of_squares(3) + square(2) - 9; }
