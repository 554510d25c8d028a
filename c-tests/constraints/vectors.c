// Operators on GNU vectors.
// flags: -ferror-limit=0
typedef int ints __attribute__((vector_size(16)));
typedef float floats __attribute__((vector_size(16)));
typedef short shorts __attribute__((vector_size(8)));
void operators(ints a, floats f, shorts s, long wide, double real) {
    a + s; // error: invalid operands to '+' ('ints' (aka 'int
    a + wide; // error: invalid operands to '+' ('ints' (aka 'int
    a + 1;
    s + 100000; // error: invalid operands to '+' ('shorts' (aka 'short
    f + real; // error: invalid operands to '+' ('floats' (aka 'float
    f * 2 + 0.5;
    f % f; // error: invalid operands to '%' ('floats' (aka 'float
    ~f; // error: invalid operand to '~' ('floats' (aka 'float
    !a; // error: invalid operand to '!' ('ints' (aka 'int
    a && a; // error: invalid operands to '&&' ('ints' (aka 'int
    a << f; // error: invalid operands to '<<' ('ints' (aka 'int
    a = 1; // error: incompatible types: assigning to 'ints' (aka
    a = s; // error: incompatible types: assigning to 'ints' (aka
    (ints)s; // error: cannot cast 'shorts' (aka 'short
    (long)s;
    (double)s; // error: cannot cast 'shorts' (aka 'short
    &a[0]; // error: cannot take the address of a vector's element
    a ? a : a; // error: a condition must be a number or a pointer, not
    if (a) {} // error: a condition must be a number or a pointer, not
}
