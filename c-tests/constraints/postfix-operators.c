// C17 6.5.1 and 6.5.2: names, generic selections, subscripts, calls, members and compound literals.
// flags: -ferror-limit=0
struct point { int x; } point, *pointer;
struct hidden *hidden;
typedef int number;
int one(int), variadic(int, ...), unknown(), array[2], integer;
void nothing(void), takes_hidden(struct hidden);
struct hidden gives_hidden(void);
void names(void) {
    undeclared; // error: use of undeclared identifier 'undeclared'
    undeclared_function(); // error: call to undeclared function
    integer = number; // error: expected an expression, but 'number' is a type
    _Generic(1, long: 0); // error: no generic association has type 'int'
    _Generic(1, int: 0, signed: 1); // error: type 'int' is compatible with that of another
    _Generic(1, default: 0, default: 1); // error: duplicate default generic association
    _Generic(1, struct hidden: 0, default: 1); // error: a generic association needs a complete object
    _Generic(1, int[integer]: 0, default: 1); // error: a generic association needs a complete object
    _Generic((const int)1, int: 0);
}
void subscripts(void) {
    integer[1]; // error: subscripted value of type 'int' is not an array,
    array[1.0]; // error: array subscript of type 'double' is not an
    array[array]; // error: array subscript of type 'int *' is not an
    hidden[0]; // error: arithmetic on a pointer to incomplete type
    one[0]; // error: cannot subscript a pointer to a function
    1[array];
    point[0]; // error: subscripted value of type 'struct point' is not
}
void calls(void) {
    integer(); // error: called object of type 'int' is not a function or
    one(); // error: too few arguments to function call: expected 1,
    one(1, 2); // error: too many arguments to function call: expected 1,
    one(point); // error: incompatible types: passing 'struct point' to a
    one(pointer); // error: pointer to integer conversion without a cast:
    variadic(); // error: too few arguments to function call: expected at
    variadic(1, nothing()); // error: argument has incomplete type 'void'
    unknown(1, 2.0f, point);
    takes_hidden(*hidden); // error: the parameter has incomplete type 'struct
    gives_hidden(); // error: calling a function with incomplete result type
    nothing(1); // error: too many arguments to function call: expected 0,
    (***one)(1);
}
void members(void) {
    point.y; // error: no member named 'y' in 'struct point'
    point->x; // error: cannot look for member 'x' in 'struct point'
    pointer.x; // error: cannot look for member 'x' in 'struct point *'
    integer.x; // error: cannot look for member 'x' in 'int'
    array->x; // error: cannot look for member 'x' in 'int *'
    hidden->x; // error: cannot access a member of incomplete type
}
void steps(const int constant, void *any) {
    constant++; // error: cannot assign to variable 'constant' with
    array++; // error: cannot increment a value of type 'int[2]'
    point--; // error: cannot decrement a value of type 'struct point'
    (integer + 1)++; // error: expression is not assignable
    integer++++; // error: expression is not assignable
    hidden++; // error: arithmetic on a pointer to incomplete type
    any++;
    one++; // error: cannot increment a value of type 'int (int)'
}
void literals(void) {
    (struct hidden){0}; // error: compound literal has incomplete type 'struct
    (int[integer]){0}; // error: a compound literal cannot be a variable length
    (void){0}; // error: compound literal has incomplete type 'void'
    (int(void)){0}; // error: a compound literal cannot have type 'int (void)'
    (int[]){1, 2}[1] = 3;
}
int *at_file_scope = (int[]){integer}; // error: initializer element is not a compile-time
