// C17 6.7.9: initializers and designators.
// flags: -ferror-limit=0
struct point { int x, y; };
struct flexible { int length; int data[]; };
struct nothing {};
int variable;
struct hidden incomplete = {0}; // error: cannot initialize incomplete type 'struct
int from_scalar[2] = 1; // error: an array's initializer must be a list in braces
int from_array[2] = from_scalar; // error: an array's initializer must be a list in braces
int from_narrow_string[4] = "abc"; // error: this string literal cannot initialize an array
char from_wide_string[4] = L"abc"; // error: this string literal cannot initialize an array
char exact[3] = "abc", braced[] = {"abc"};
struct point from_integer = 1; // error: incompatible types: initializing 'struct point'
int from_struct = (struct point){1, 2}; // error: incompatible types: initializing 'int' with an
int *from_number = 1; // error: integer to pointer conversion without a cast:
int *element_from_number[] = {0, 1}; // error: integer to pointer conversion without a cast:
int not_constant[] = {1, variable}; // error: initializer element is not a compile-time
int beyond[2] = {[2] = 1}; // error: designator index 2 is past the array's 2
int before[2] = {[-1] = 1}; // error: designator index -1 is negative
int changing[2] = {[variable] = 1}; // error: a designator's index must be an integer constant
int backwards[4] = {[3 ... 1] = 1}; // error: designated range [3, 1] is empty
int member_of_array[2] = {.x = 1}; // error: a member designator needs a struct or union, not
struct point index_of_struct = {[0] = 1}; // error: an index designator needs an array, not 'struct
struct point unknown_member = {.z = 1}; // error: no member named 'z' in 'struct point'
struct point member_of_scalar = {.x.y = 1}; // error: a member designator needs a struct or union, not
int designated_scalar = {[0] = 1}; // error: a designator cannot be used to initialize scalar
int excess[1] = {1, 2};
int excess_is_checked[1] = {1, undeclared}; // error: use of undeclared identifier 'undeclared'
struct flexible whole = {2, {1, 2}};
struct flexible nested[] = {{2, {1, 2}}}; // error: only a static variable's own flexible array
struct { struct nothing first; int second; } elided = {1}; // error: an aggregate with no elements needs braces of
void block(void) {
    struct flexible automatic = {2, {1, 2}}; // error: only a static variable's own flexible array
    static int kept = variable; // error: initializer element is not a compile-time
    struct point copy = {(struct point){1, 2}}; // error: incompatible types: initializing 'int' with an
    struct point points[] = {(struct point){1, 2}, 3, 4};
    __auto_type uninitialized; // error: a variable whose type is inferred needs an
}
struct flexible unbraced = {.data = 1}; // error: a designated flexible array member must be
struct { long bits : 60; } from_address = {(long)&variable}; // error: initializer element is not a compile-time
