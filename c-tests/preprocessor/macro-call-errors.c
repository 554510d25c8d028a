// A call with the wrong number of arguments gets one error, and the parser finds no second one.
#define PAIR(a, b) ((a) + (b))
int many = PAIR(1, 2, 3); // error: too many arguments // clang errors: 2
int few = PAIR(1);        // error: too few arguments // clang errors: 2
