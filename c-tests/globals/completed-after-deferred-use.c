// An initializer that is emitted at the end of the unit sees the completed type of a variable whose address it takes.
static const char text[];
static const char *names[] = {"a", "b"};
static struct { const char *text, **names; } description = {text, names};
static const char text[] = "late";

void *describe(void) { return &description; }
