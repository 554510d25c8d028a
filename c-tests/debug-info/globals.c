// Globals, static locals, strings, and constants that never get an address.
// flags: -g -fdebug-compilation-dir=.
int tentative;
int completed[];
static int hidden = 1;
static int unused;
_Thread_local int per_thread;
int renamed __asm__("other_name");
_Alignas(64) int aligned;
int secret __attribute__((nodebug));
static const int folded = -5;
static const double ratio = 0.5;
static const int folded_and_emitted = 7;
const char *greeting = "hello";

const char *name(void) { return __func__; }

int main(void) {
  static int calls;
  {
    static const char *inner = "hel" "lo!";
    calls += inner[0] == 'h';
  }
  const int *address = &folded_and_emitted;
  return hidden + folded * ratio + folded_and_emitted - *address + calls;
}

int tentative;
extern int second_name __attribute__((alias("hidden")));
