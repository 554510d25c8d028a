// C17 6.4.3 to 6.4.5 and 6.6: constants, string literals and constant expressions.
// flags: -ferror-limit=0
int too_large = 18446744073709551616; // error: integer literal is too large to be represented
int bad_octal = 089; // error: invalid digit '8' in octal constant
int bad_suffix = 1lul; // error: invalid suffix 'lul' on integer constant
double bad_exponent = 1e+; // error: exponent has no digits
int empty_character = ''; // error: empty character constant
char escape_too_large[] = "\x100"; // error: hex escape sequence out of range
int *mixed_prefixes = u"a" U"b"; // error: unsupported non-standard concatenation of string
int variable, function(void);
int from_variable = variable; // error: initializer element is not a compile-time
int from_call = function(); // error: initializer element is not a compile-time
int from_assignment = (variable = 1); // error: initializer element is not a compile-time
int from_division = 1 / 0; // error: initializer element is not a compile-time
int narrow_address = (int)&variable; // error: initializer element is not a compile-time
long wide_address = (long)&variable + 4;
long two_addresses = (long)&variable + (long)&from_call; // error: initializer element is not a compile-time
_Thread_local int per_thread;
int *thread_address = &per_thread; // error: initializer element is not a compile-time
void local_address(void) { int local; static int *address = &local; } // error: initializer element is not a compile-time
enum { NOT_CONSTANT = variable }; // error: an enumerator's value must be an integer
enum { NOT_INTEGER = 1.5 }; // error: an enumerator's value must have integer type,
enum { CAST = (int)1.5, FOLDED = (int)(1.5 * 2), SKIPPED = 1 || variable };
const int three = 3;
int folded_length[three], folded_value = three + "abc"[1];
const volatile int changing = 3;
int from_volatile = changing; // error: initializer element is not a compile-time
const int itself = itself; // error: initializer element is not a compile-time
