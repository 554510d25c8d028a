// Where `[[...]]` may stand, what it may say of a type, and the arguments that it takes.
// flags: -std=c23
[[]] struct point { int x; }; // error: cannot stand here
struct [[]] point *pointer; // error: cannot stand here
struct [[]] later;
static [[]] int between; // error: cannot stand here
int *const [[]] after_qualifier; // error: cannot stand here
int (grouped) [[]]; // error: cannot stand here
int [[]] *[[]] const fine [[]] [2] [[]];

int [[deprecated]] of_specifiers; // error: cannot be applied to a type
int *[[maybe_unused]] of_pointer; // error: cannot be applied to a type
void of_function(void) [[noreturn]]; // error: cannot be applied to a type
int ignored(void) [[gnu::const]];
void convention(void) [[clang::preserve_most]];
[[noreturn]] int variable; // error: only applies to functions

[[deprecated()]] int empty; // error: takes one message
[[deprecated("old", "new")]] int two; // error: takes one message
[[maybe_unused()]] int none; // error: takes no parentheses
[[nodiscard(1)]] int number(void); // error: must be a string literal
[[gnu::unused()]] int vendor;

void run(int n) {
    [[]] static_assert(1); // error: cannot stand here
    switch (n) {
    case 0:
        [[fallthrough(1)]]; // error: takes no arguments
    case 1:
    [[deprecated]] label:;
    }
}
