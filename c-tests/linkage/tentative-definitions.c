// Declarations with no initializer merge into one definition, which is zero unless another gives a value.
int zero;
int zero;
int seven;
int seven = 7;
extern int sized[];
int sized[3];

int main(void) { return zero + seven + sizeof sized; }
