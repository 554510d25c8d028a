// A static definition is emitted only if it is used, after the rest, and depth first.
static int never_used(void) { return 0; }
static int unused_table[3] = {1, 2, 3};
static int leaf(void) { return 1; }
static int branch(void) { return leaf() + 1; }
static const char *greeting = "hello";
static int later(void);
static int counter;
int main(void) { return branch() + later() + greeting[counter] - 'h' - 5; }
static int later(void) { return 3; }
