// Attributes that cannot be added by a later declaration, and sections that would mix kinds of object.
int called(void), measured(void);
int use(void) { return called() + sizeof measured(); }
int called(void) __asm__("a"); // error: after the name's first use
int measured(void) __asm__("b");

int measured(void) __attribute__((error("no"))); // error: on the first declaration

int defined = 1; // clang errors: 1
extern _Alignas(8) int defined; // error: must be on the definition // clang errors: 0
extern _Alignas(8) int promised;
int promised = 1; // error: must be on the definition
extern _Alignas(8) int twice;
extern _Alignas(16) int twice; // error: alignment differs

__attribute__((section("mixed"))) int writable = 1;
__attribute__((section("mixed"))) int also_writable = 0;
__attribute__((section("mixed"))) const int fixed = 1; // error: section type conflict
__attribute__((section("mixed"))) void code(void) {} // error: section type conflict
