// differs from clang: the conventions are minicc's extensions
__attribute__((fastcc)) int fast(int);
__attribute__((tailcc)) int tail(int);
int plain(int);
void take(int (*)(int));

int (*a)(int) = fast;                           // error: incompatible types
int (__attribute__((fastcc)) *b)(int) = plain;  // error: incompatible types
int (__attribute__((fastcc)) *c)(int) = tail;   // error: incompatible types
int (__attribute__((fastcc)) *d)(int) = fast;
void pass(void) { take(tail); }                 // error: incompatible types

__attribute__((coldcc)) int fast(int);          // error: conflicting types
__attribute__((tailcc)) int variadic(int, ...); // error: variadic
__attribute__((fastcc, coldcc)) int both(int); // error: not compatible
