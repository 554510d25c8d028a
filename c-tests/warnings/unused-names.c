// Names that nothing uses are reported under -Wall and -Wextra, unless an attribute excuses them.
// flags: -Wall -Wextra
static int counter; // warning: unused variable 'counter'
static const int limit = 3; // warning: unused variable 'limit'
static void helper(void) {} // warning: unused function 'helper'
__attribute__((unused)) static void excused(void) {}
__attribute__((constructor)) static void at_start(void) {}
void ignores(int n) {} // warning: unused parameter 'n'
void assigns(int n) { n = 1; } // warning: parameter 'n' is set but never used
int locals(void) {
  int idle; // warning: unused variable 'idle'
  int written = 0; // warning: variable 'written' is set but never used
  int quiet __attribute__((unused)), kept;
  written += 2;
  written++;
spare: // warning: unused label 'spare'
wanted: __attribute__((unused));
  return ({ kept = 1; });
}
