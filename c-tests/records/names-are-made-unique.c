struct { int a; struct { char b; } inner; union { int c; }; } first;
typedef struct { int a; } Named;
Named named;
int shadow(void) { struct Named { long b; } local = {0}; return local.b; }
int main(void) { struct { float f; } local = {0}; return local.f + shadow(); }
