// Parameters, old-style definitions, renamed functions, and attributes that a debugger sees.
// flags: -g -fdebug-compilation-dir=.
struct Large { long parts[5]; };
struct Pair { int first, second; };

static int local(const int count, int values[], int callback(void)) { return count + values[0] + callback(); }
int old_style(letter, ratio) char letter; float ratio; { return letter * ratio; }
int prototyped_earlier(int);
int prototyped_earlier(value) int value; { return value; }
int no_parameters() { return 0; }
int renamed(void) __asm__("other_name");
int renamed(void) { return local(1, (int[]){2}, no_parameters); }
_Noreturn void stop(void) { for (;;) ; }
__attribute__((nodebug)) int secret(int value) { return value; }

struct Large in_callers_slot(struct Large copy, struct Pair pair) {
  struct Large result = copy;
  result.parts[0] = pair.first;
  return result;
}

int variadic(int count, ...) {
  __builtin_va_list list;
  __builtin_va_start(list, count);
  count += __builtin_va_arg(list, int);
  __builtin_va_end(list);
  return count;
}
