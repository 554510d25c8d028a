// Names that hide variables, and definitions that no header declares.
// flags: -Wshadow -Wmissing-prototypes
int total;
void declared(int total);
void old_style();

void declared(int n) {
  for (int n = 0; n < 2; n++) { // warning: hides a parameter
    int declared = 0;
    extern int total;
  }
}

static void helper(int total) {} // warning: hides a global variable
void undeclared(void) {} // warning: without an earlier prototype
void old_style(void) {} // warning: without an earlier prototype
inline void shared(void) {}
int main(void) {}
