// A statement expression is a constant if running it has no effect.
int unknown(void);
void release(int *);

int unread(void) { return ({ long w = 0; 0; }) || unknown(); }
int read_constant(void) { return ({ const int w = 1; w; }) || unknown(); }
int read_variable(void) { return ({ int w = 1; w; }) || unknown(); }
int with_call(void) { return ({ int w = unknown(); 1; }) || unknown(); }
int with_static(void) { return ({ static int w; 1; }) || unknown(); }
int with_types(void) { return ({ typedef int T; struct s { T a; } s; T a[2] = {1}; 1; }) || unknown(); }
int with_branches(void) { return ({ if (0) unknown(); do {} while (0); while (0) unknown(); 1; }) || unknown(); }
