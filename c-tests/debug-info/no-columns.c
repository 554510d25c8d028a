// Without columns, all instructions of a line and a scope share one location.
// flags: -g -gno-column-info -fdebug-default-version=4 -ffile-compilation-dir=.
int magnitude(int value) {
  if (value < 0) { return -value; }
  return value;
}
