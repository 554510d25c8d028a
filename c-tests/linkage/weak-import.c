// A reference to what has `weak_import` is weak, unless the unit defines it.
void function(void) __attribute__((weak_import));
extern int variable __attribute__((weak_import));
void defined(void) __attribute__((weak_import));
void defined(void) {}

int use(void) {
    if (function) function();
    if (defined) defined();
    return &variable ? variable : 0;
}
