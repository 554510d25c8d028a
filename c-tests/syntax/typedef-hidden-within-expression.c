// An enumerator hides a typedef name from the rest of the expression that declares it.
typedef char T;

int added(void) { return (enum { T = 3 })1 + (T) + 1; }
int multiplied(void) { return (enum { T = 3 })0 + (T) * (T - 1) / 2; }
int tested(void) { return (enum { T = 3 })1 && (T) && 1; }
int measured(void) { return (enum { T = 3 })0 + sizeof(T) + sizeof(__typeof__(T)); }

int main(void) { return added() + multiplied() + tested() + measured() - 17; }
