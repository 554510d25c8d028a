// Attributes with the wrong arguments, or in the wrong place.
// flags: -ferror-limit=0
int variable;
void takes_text(char *), takes_nothing(void);
int odd __attribute__((aligned(3))); // error: requested alignment is not a power of 2
int changing __attribute__((aligned(variable))); // error: an alignment must be an integer constant
int unnamed_section __attribute__((section(1))); // error: this attribute argument must be a string literal
int no_section __attribute__((section)); // error: wrong number of arguments for the 'section'
void extra(void) __attribute__((noinline(1))); // error: wrong number of arguments for the 'noinline'
static int private __attribute__((weak)); // error: a weak declaration must have external linkage
typedef int uneven __attribute__((vector_size(6))); // error: a vector's size must be a positive multiple of
typedef int *of_pointers __attribute__((vector_size(16))); // error: invalid vector element type 'int *'
typedef float wrong_class __attribute__((mode(SI))); // error: mode 'SI' does not suit type 'float'
typedef int unknown_mode __attribute__((mode(ZZ))); // error: unsupported machine mode 'ZZ'
void beyond(char *) __attribute__((nonnull(2))); // error: an attribute of this function gives the position
void not_text(int, ...) __attribute__((format(printf, 1, 2))); // error: an attribute of this function gives the position
void *not_size(char *) __attribute__((alloc_size(1))); // error: an attribute of this function gives the position
int not_thread __attribute__((tls_model("local-exec"))); // error: the 'tls_model' attribute only applies to
int gone __attribute__((unavailable("use another")));
int renamed __asm__("first");
int renamed __asm__("second"); // error: conflicting asm label
void block(void) {
    int not_function __attribute__((cleanup(variable))); // error: this attribute argument must be the name of a
    int wrong_type __attribute__((cleanup(takes_text))); // error: cleanup function 'takes_text' must take one
    int no_parameter __attribute__((cleanup(takes_nothing))); // error: cleanup function 'takes_nothing' must take one
    int placed __attribute__((section("data"))); // error: the 'section' and 'alias' attributes do not
    variable = gone; // error: 'gone' is unavailable: use another
}
long other(long);
int tail(int n) {
    __attribute__((musttail)) return n; // error: 'musttail' only applies to a 'return' of a
    __attribute__((musttail)) return other(n); // error: cannot perform a tail call: the functions have
    __attribute__((musttail)) return tail(n);
}
