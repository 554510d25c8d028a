struct Point { int x, y; } points[4];
int function(void) { return 0; }
int *member = &points[2].y;
struct Point *before = points - 1;
long as_integer = (long)&points[1];
char *absolute = (char *)16 + 4;
const char *inside = "text" + 1, *same = "text";
int (*pointer)(void) = function;
int *literal = (int[]){1, 2};
const struct Point *fixed = &(const struct Point){1, 2};
long offset = (long)&((struct Point *)0)->y;
_Bool truth = &points;
