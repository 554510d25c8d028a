// Code from a macro is at its call, and #line can move code into another file.
// flags: -g -fdebug-compilation-dir=.
#define TWICE(statement) do { statement; statement; } while (0)
#define LIMIT 10

int count(int value) {
  while (value < LIMIT) TWICE(value++);
#line 100 "generated.y"
  {
    int inner = value;
#line 7 "/elsewhere/other.c"
    value += inner;
  }
  return value;
}
