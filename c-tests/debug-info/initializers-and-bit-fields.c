// A subobject without braces starts at its designator or first item, and a bit-field is converted at the `=`.
// flags: -g -fdebug-compilation-dir=.
struct Inner { int first, second; unsigned flag : 1; };
struct Outer { struct Inner inner; int list[2]; };

int build(int value, char letter, void *pointer) {
  struct Outer designated = {.inner.second = value, .list[1] = value};
  struct Outer elided = {value, 2, 1, value};
  designated.inner.flag = letter;
  switch (value) {
  case 1:
  default:
    return (elided.list)[0] + (&value == (void *)0);
  }
}
