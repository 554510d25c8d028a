// C17 6.7.2 to 6.7.5: type specifiers, qualifiers, function specifiers and alignment.
// flags: -ferror-limit=0
int int repeated; // error: cannot combine this with the type specifier
long long long longer; // error: cannot combine this with the type specifier
short long both; // error: cannot combine this with the type specifier
signed unsigned signs; // error: cannot combine this with the type specifier
unsigned double positive; // error: this type cannot be 'signed' or 'unsigned'
short char narrow; // error: this type cannot be 'short' or 'long'
long float wide; // error: this type cannot be 'short' or 'long'
signed _Bool truth; // error: this type cannot be 'signed' or 'unsigned'
void int mixed; // error: cannot combine this with the type specifier // clang errors: 2
typedef int number;
unsigned number modified; // error: expected ';' after this type // clang errors: 2
_Complex _Bool complex_truth; // error: there is no complex form of '_Bool'
long const unsigned volatile long int shuffled;
restrict int not_pointer; // error: this qualifier needs a pointer to an object, not
void (*restrict to_function)(void); // error: this qualifier needs a pointer to an object, not
_Atomic(int[2]) atomic_array; // error: '_Atomic' cannot be applied to 'int[2]'
_Atomic(const int) atomic_qualified; // error: '_Atomic' cannot be applied to qualified type
_Atomic(struct hidden) atomic_incomplete; // error: '_Atomic' cannot be applied to incomplete type
typedef void function(void);
_Atomic function atomic_function; // error: '_Atomic' cannot be applied to 'function' (aka
inline int inline_variable; // error: 'inline' and '_Noreturn' can only appear on
_Noreturn int noreturn_variable; // error: 'inline' and '_Noreturn' can only appear on
inline struct tag { int x; }; // error: 'inline' and '_Noreturn' can only appear on
_Alignas(3) int odd; // error: requested alignment is not a power of 2
_Alignas(1) int weakened; // error: requested alignment is less than the 4 that type
_Alignas(0) int ignored;
_Alignas(8) typedef int aligned_type; // error: this specifier is only allowed on variables
_Alignas(8) void aligned_function(void); // error: this specifier is only allowed on variables
void aligned_parameter(_Alignas(8) int parameter); // error: this specifier is not allowed on a parameter
struct bits { _Alignas(8) int field : 3; }; // error: '_Alignas' cannot be applied to a bit-field
void aligned_register(void) { register _Alignas(8) int fast; } // error: '_Alignas' cannot be applied to a 'register'
_BitInt(1) one_signed_bit; // error: a signed '_BitInt' needs at least 2 bits
_BitInt(0) no_bits; // error: a '_BitInt' needs at least 1 bit
_Static_assert(0, "fails"); // error: static assertion failed: fails
_Static_assert(shuffled, "is not constant"); // error: a static assertion's condition must be an
_Static_assert(sizeof(int) == 4, "holds");
_Static_assert(1, L"holds");
_Static_assert(0, L"is wide"); // error: static assertion failed: is wide
long aligned_name = sizeof(int _Alignas(8));
