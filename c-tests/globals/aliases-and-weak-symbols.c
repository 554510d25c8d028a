// compile only
int target(void) { return 1; }
static int private_target(int x) { return x; }
int value = 1;
int early_alias(void);
int use_early(void) { return early_alias(); }
int early_alias(void) __attribute__((alias("target")));
int weak_alias(int) __attribute__((weak, alias("private_target")));
extern int value_alias __attribute__((alias("value")));
extern int maybe __attribute__((weak));
int replaceable __attribute__((weak)) = 2;
static int reference(void) __attribute__((weakref("elsewhere")));
static int strong_reference(void) __attribute__((weakref("named_too")));
int named_too(void);
int use(void) { return (&maybe ? reference() : strong_reference()) + named_too() + value_alias; }
