// A struct that does not fill its registers is copied through a temporary of the coerced type.
struct rgb { unsigned char red, green, blue; };
struct triple { int a, b, c; };

struct rgb grey(struct triple t) { return (struct rgb){t.a, t.b, t.c}; }
struct triple widen(struct rgb c) { return (struct triple){c.red, c.green, c.blue}; }

int main(void) { return widen(grey((struct triple){1, 2, 3})).c; }
