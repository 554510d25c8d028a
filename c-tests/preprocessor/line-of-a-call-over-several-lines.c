// __LINE__ in a macro's body is the line on which the call ends; in an argument it is the argument's own.
#define WHERE(x) {__LINE__, x}
int lines[] = WHERE(
    __LINE__
);
