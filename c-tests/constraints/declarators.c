// C17 6.7.6 and 6.7.7: arrays, functions and parameters.
// flags: -ferror-limit=0
int variable;
int negative[-1]; // error: array has a negative size (-1)
int fractional[1.5]; // error: size of array has non-integer type 'double'
int changing[variable]; // error: a global variable cannot be a variable length
int (*to_changing)[variable]; // error: a global variable cannot have a variably
void no_values[2]; // error: array has incomplete element type 'void'
struct hidden incomplete[2]; // error: array has incomplete element type 'struct
int inner_unsized[2][]; // error: array has incomplete element type 'int[]'
int functions[2](void); // error: an array cannot hold functions of type 'int
int qualified[const 2]; // error: only a parameter's outermost array can have
int promised[static 2]; // error: only a parameter's outermost array can have
int star[*]; // error: '[*]' is only allowed in a function prototype
int huge[1ULL << 62]; // error: array is too large (4611686018427387904
void inner_static(int rows[2][static 3]); // error: only a parameter's outermost array can have
void outer_static(int n, int rows[static const n][*]);
void star_in_definition(int n, int row[*]) {} // error: '[*]' is not allowed in a function definition
void block(int n) {
    static int kept[n]; // error: a static variable cannot be a variable length
    extern int elsewhere[n]; // error: a global variable cannot be a variable length
    static int (*kept_pointer)[n];
    int initialized[n] = {1}; // error: a variable with an initializer cannot be a
    int zeroed[n] = {};
}
int gives_array(void)[2]; // error: a function cannot return array type 'int[2]'
int gives_function(void)(void); // error: a function cannot return function type 'int
void named_void(void parameter); // error: a parameter cannot have type 'void'
void late_void(int first, void); // error: 'void' must be the only parameter
void qualified_void(const void); // error: 'void' as a parameter list cannot have
void repeated(int x, int x); // error: redefinition of 'x', which is already a variable
void only_dots(...); // error: a named parameter is needed before '...' until
void names_alone(a, b); // error: this parameter needs a type
void untyped(int a, b); // error: type specifier missing; C99 and later do not
int changes(int);
int changes(long); // error: conflicting types for 'changes'
int gains(int);
int gains(int, ...); // error: conflicting types for 'gains'
int promoted();
int promoted(char); // error: conflicting types for 'promoted'
int relaxed();
int relaxed(int *, double);
int qualifiers(const int), qualifiers(int);
void modified(int n) {
    int (*result(void))[n]; // error: a function's result cannot have a variably
    int unsized[][n] = {0}; // error: a variable with an initializer cannot be a
    for (struct tag { int x; };;) {} // error: a 'for' loop can only declare local variables
    { extern int hidden[4]; }
    { extern int hidden[]; (void)sizeof hidden; } // error: invalid application of 'sizeof' to incomplete
}
