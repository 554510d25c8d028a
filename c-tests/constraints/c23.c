// Constraints that C23 adds or tightens.
// flags: -ferror-limit=0 -std=c23
int variable, *pointer;
void none();
constexpr int uninitialized; // error: a 'constexpr' variable needs an initializer
constexpr int changing = variable; // error: initializer element is not a compile-time
constexpr unsigned negative = -1; // error: a 'constexpr' variable of type 'unsigned int'
constexpr int fractional = 1.5; // error: a 'constexpr' variable of type 'int' cannot hold
constexpr float inexact = 0.1; // error: a 'constexpr' variable of type 'float' cannot
constexpr int *address = &variable; // error: a 'constexpr' variable of type 'int *' cannot
constexpr int three = 3;
int sized[three];
constexpr int function(void); // error: this specifier is only allowed on variables
implicit_type; // error: a type specifier is required for all
void block(void) {
    none(1); // error: too many arguments to function call: expected 0,
    undeclared(); // error: use of undeclared identifier 'undeclared'
    auto uninitialized; // error: a variable whose type is inferred needs an
    auto inferred = 1.5;
    variable = nullptr; // error: incompatible types: assigning to 'int' from
    pointer = nullptr;
    bool truth = nullptr;
    nullptr + 1; // error: invalid operands to '+' ('nullptr_t' and 'int')
    nullptr < pointer; // error: invalid operands to '<' ('nullptr_t' and 'int
    (long)nullptr; // error: cannot cast 'nullptr_t' to 'long'
    three = 4; // error: cannot assign to variable 'three' with
    typeof(three) copy = 1; copy++; // error: cannot assign to variable 'copy' with
    typeof_unqual(three) plain = 1; plain++;
}
enum fixed : short;
enum fixed : int { ANY }; // error: enumeration redeclared with a different
constexpr volatile int changes = 1; // error: a 'constexpr' variable cannot have type 'const
constexpr extern int elsewhere = 1; // error: a 'constexpr' variable cannot be 'extern'
constexpr unsigned char bytes[] = {1, 256}; // error: a 'constexpr' variable of type 'unsigned char'
void main(void) {} // error: 'main' must return 'int'
