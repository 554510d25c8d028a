// A redeclaration's composite type holds only where that declaration is visible.
extern int grows[];
int early(void) { return grows[1]; }
int inner(void) { extern int grows[20]; return grows[1] + sizeof grows; }
int outer(void) { return grows[2]; }
int grows[20];
int late(void) { extern int grows[]; return grows[3] + sizeof grows; }
int assumed_one[];
int (*function)(), (*function)(long);
int call(void) { return function(1) + assumed_one[0]; }
static int hidden;
int reach(void) { int hidden = 1; { extern int other; return hidden + other; } }
