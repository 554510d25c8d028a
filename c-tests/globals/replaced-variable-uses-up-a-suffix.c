static union { char c; long l; } mixed = {1};
static const char *name(void) { return "late"; }
int main(void) { return mixed.c + *"a" + *"b" + *name() - 1 - 'a' - 'b' - 'l'; }
