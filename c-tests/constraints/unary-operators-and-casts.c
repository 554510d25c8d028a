// C17 6.5.3 and 6.5.4: prefix operators, sizeof, _Alignof and casts.
// flags: -ferror-limit=0
struct bits { int field : 3; } bits;
struct hidden *hidden;
union either { int whole; float real; } either;
struct bits make(void);
int integer, *pointer;
extern int unsized[];
double real;
void nothing(void);
void addresses(void) {
    register int fast;
    register int fast_array[2];
    &1; // error: cannot take the address of a temporary value of
    &bits.field; // error: cannot take the address of a bit-field
    &fast; // error: cannot take the address of a 'register' variable
    pointer = fast_array; // error: a 'register' array cannot be used as a pointer
    &(integer + 1); // error: cannot take the address of a temporary value of
    &make(); // error: cannot take the address of a temporary value of
    &&missing_label; // error: use of undeclared label 'missing_label'
    &*hidden;
    &nothing;
    &"text";
    *integer; // error: cannot dereference 'int', which is not a pointer
    *hidden; // error: cannot use a value of incomplete type 'struct
}
void arithmetic(void) {
    -pointer; // error: invalid operand to '-' ('int *')
    +bits; // error: invalid operand to '+' ('struct bits')
    ~real; // error: invalid operand to '~' ('double')
    !bits; // error: invalid operand to '!' ('struct bits')
    !nothing(); // error: invalid operand to '!' ('void')
    !pointer;
    --nothing; // error: cannot decrement a value of type 'void (void)'
    __real__ pointer; // error: a value of type 'int *' has no real or imaginary
}
void measures(void) {
    sizeof bits.field; // error: a bit-field has no size or alignment in bytes
    sizeof(struct hidden); // error: invalid application of 'sizeof' to incomplete
    sizeof *hidden; // error: invalid application of 'sizeof' to incomplete
    sizeof unsized; // error: invalid application of 'sizeof' to incomplete
    sizeof(void) + sizeof nothing + sizeof(bits.field + 0);
    _Alignof(struct hidden); // error: invalid application of '_Alignof' to incomplete
    _Alignof(int[]);
    __builtin_offsetof(struct bits, field); // error: a bit-field has no offset in bytes
    __builtin_offsetof(int, field); // error: 'offsetof' needs a struct or union, not 'int'
    __builtin_offsetof(struct hidden, field); // error: 'offsetof' of incomplete type 'struct hidden'
    __builtin_offsetof(union either, whole[1]); // error: a subscript in 'offsetof' needs an array and an
}
void casts(void) {
    (struct bits)1; // error: cannot cast 'int' to 'struct bits'
    (int)bits; // error: cannot cast 'struct bits' to 'int'
    (int[1])pointer; // error: cannot cast 'int *' to 'int[1]'
    (int(void))nothing; // error: cannot cast 'void (*)(void)' to 'int (void)'
    (int *)real; // error: cannot cast 'double' to 'int *'
    (double)pointer; // error: cannot cast 'int *' to 'double'
    (int)nothing(); // error: cannot cast 'void' to 'int'
    (struct hidden)1; // error: cannot cast 'int' to 'struct hidden'
    (union either)real; // error: cannot cast 'double' to 'union either', which
    (union either)integer;
    (struct bits)bits;
    (void)bits;
    (_Complex double)pointer; // error: cannot cast 'int *' to '_Complex double'
    (static int)1; // error: expected an expression, found 'static'
    (int)integer = 1; // error: the result of a cast is not assignable
}
