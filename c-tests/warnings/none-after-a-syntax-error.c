// A statement that could not be read is no reason to say that a variable is unused or a return is missing.
// flags: -Wall
// no warnings
int broken(void) {
  int n = 1;
  return n + ) 2; // error: expected
}
