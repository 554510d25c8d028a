// A struct of up to eight bytes of integers travels as one integer.
struct point { int x, y; };

struct point flip(struct point p) { return (struct point){p.y, p.x}; }

int main(void) { return flip((struct point){1, 2}).x; }
