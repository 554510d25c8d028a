// A definition may take a transparent union where its prototype took the member.
// differs from clang: clang marks the parameter noundef, going by the prototype
// check: define dso_local i32 @first(ptr %0)
// check: alloca %union.argument
typedef union { int *whole; const char *text; } argument __attribute__((transparent_union));
int first(int *);
int first(argument given) { return *given.whole; }
