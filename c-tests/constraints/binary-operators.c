// C17 6.5.5 to 6.5.17: the binary, conditional and assignment operators.
// flags: -ferror-limit=0
struct point { int x; } point;
struct other { int x; } other;
struct fixed { struct { const int x; } inner; } fixed;
struct hidden *hidden;
int integer, *pointer, array[2], (*function)(int);
const int constant, *to_constant;
char *text;
double real;
_Complex double complex;
_Bool truth;
void nothing(void), *any;
void arithmetic(void) {
    pointer * 2; // error: invalid operands to '*' ('int *' and 'int')
    point / 2; // error: invalid operands to '/' ('struct point' and
    real % 2; // error: invalid operands to '%' ('double' and 'int')
    pointer + pointer; // error: invalid operands to '+' ('int *' and 'int *')
    pointer + real; // error: invalid operands to '+' ('int *' and 'double')
    hidden + 1; // error: arithmetic on a pointer to incomplete type
    1 - pointer; // error: invalid operands to '-' ('int' and 'int *')
    pointer - text; // error: cannot subtract 'char *' from 'int *', which
    pointer - to_constant;
    hidden - hidden; // error: arithmetic on a pointer to incomplete type
    real << 1; // error: invalid operands to '<<' ('double' and 'int')
    1 >> pointer; // error: invalid operands to '>>' ('int' and 'int *')
    real & 1; // error: invalid operands to '&' ('double' and 'int')
    pointer ^ 1; // error: invalid operands to '^' ('int *' and 'int')
    complex | 1; // error: invalid operands to '|' ('_Complex double' and
    nothing() + 1; // error: invalid operands to '+' ('void' and 'int')
}
void comparisons(void) {
    point == point; // error: invalid operands to '==' ('struct point' and
    complex < 1; // error: invalid operands to '<' ('_Complex double' and
    complex == 1;
    pointer < real; // error: invalid operands to '<' ('int *' and 'double')
    pointer == 0.0; // error: invalid operands to '==' ('int *' and 'double')
    pointer == text;
    pointer == 1;
    point && 1; // error: invalid operands to '&&' ('struct point' and
    1 || nothing(); // error: invalid operands to '||' ('int' and 'void')
}
void conditionals(void) {
    point ? 1 : 2; // error: a condition must be a number or a pointer, not
    integer ? point : other; // error: incompatible operand types in '?:' ('struct
    integer ? point : 1; // error: incompatible operand types in '?:' ('struct
    integer ? pointer : real; // error: incompatible operand types in '?:' ('int *' and
    integer ? pointer : text;
    integer ? nothing() : 1;
    *(integer ? to_constant : pointer) = 1; // error: cannot assign to an object of const-qualified
    *(integer ? any : pointer) + 1; // error: invalid operands to '+' ('void' and 'int')
    *(integer ? (void *)0 : pointer) + 1;
    (integer ? integer : integer) = 1; // error: expression is not assignable
}
void assignments(void) {
    1 = 2; // error: expression is not assignable
    constant = 1; // error: cannot assign to variable 'constant' with
    *to_constant = 1; // error: cannot assign to an object of const-qualified
    array = pointer; // error: array type 'int[2]' is not assignable
    nothing = 0; // error: a function is not assignable
    fixed = fixed; // error: cannot assign to 'struct fixed', which has a
    *any = 0; // error: incomplete type 'void' is not assignable
    point = other; // error: incompatible types: assigning to 'struct point'
    point = 0; // error: incompatible types: assigning to 'struct point'
    integer = point; // error: incompatible types: assigning to 'int' from
    integer = pointer; // error: pointer to integer conversion without a cast:
    integer = nothing(); // error: incompatible types: assigning to 'int' from
    pointer = 1; // error: integer to pointer conversion without a cast:
    pointer = 1 - 1;
    pointer = real; // error: incompatible types: assigning to 'int *' from
    real = pointer; // error: incompatible types: assigning to 'double' from
    truth = pointer;
    pointer = text;
    function = nothing; // error: incompatible function pointer types: assigning
    function = any;
    (integer, integer) = 1; // error: expression is not assignable
    pointer *= 2; // error: invalid operands to '*' ('int *' and 'int')
    pointer += real; // error: invalid operands to '+' ('int *' and 'double')
    pointer -= pointer; // error: invalid operands to '-' ('int *' and 'int *')
    integer += pointer; // error: invalid operands to '+' ('int' and 'int *')
    real %= 2; // error: invalid operands to '%' ('double' and 'int')
    constant += 1; // error: cannot assign to variable 'constant' with
    point += point; // error: invalid operands to '+' ('struct point' and
    complex *= real;
}
