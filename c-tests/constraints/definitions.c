// C17 6.9: function definitions and tentative definitions.
// flags: -ferror-limit=0
struct hidden;
int twice(void) { return 1; }
int twice(void) { return 2; } // error: redefinition of 'twice'
struct hidden gives_incomplete(void) {} // error: function has incomplete result type 'struct
void takes_incomplete(struct hidden parameter) {} // error: parameter has incomplete type 'struct hidden'
int declared(int);
int declared() { return 0; } // error: conflicting types for 'declared'
int defined() { return 0; }
int defined(int);
int unlisted(a) int a, b; { return a; } // error: 'b' is not in the function's parameter list
int untyped(a) { return a; } // error: type specifier missing; C99 and later do not
int repeated(a, a) int a; { return a; } // error: redefinition of parameter 'a'
int stored(a) static int a; { return a; } // error: this specifier is not allowed on a parameter
int unpromoted(short);
int unpromoted(a) short a; { return a; }
int mismatched(long);
int mismatched(a) int a; { return a; } // error: conflicting types for 'mismatched'
no_result_type(void) { return 0; } // error: type specifier missing; C99 and later do not
int __builtin_popcount(unsigned value) { return 0; } // error: definition of builtin function
int main(char count, char *text) { return 0; } // error: parameter 2 of 'main' must have type 'char **' // clang errors: 2
struct hidden never_completed; // error: the file ends without completing this variable's
struct later completed_later;
struct later { int x; };
