// These builtins say where they are written.
int line = __builtin_LINE();
int column(void) { return __builtin_COLUMN(); }
const char *function(void) { return __builtin_FUNCTION(); }
#line 1 "renamed.c"
const char *file = __builtin_FILE();
