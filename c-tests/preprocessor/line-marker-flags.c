// The flags of a line marker come in one order, and only a header that was entered can be left.
# 3 "c-tests/preprocessor/line-marker-flags.c" 2 // error: cannot pop empty include stack
# 4 "c-tests/preprocessor/line-marker-flags.c" 3 1 // error: invalid flag
# 5 "c-tests/preprocessor/line-marker-flags.c" 4 // error: invalid flag
int after;
