// A call with the wrong number of arguments is reported where the count goes wrong, with no second error.
#define PAIR(a, b) ((a) + (b))
int many = PAIR(1,
                2,
                3); // error: too many arguments
int few = PAIR(1
               ); // error: too few arguments
