// compile only
struct Unknown;
extern struct Unknown object;
extern const char text[];
extern void nothing;
struct Unknown make(struct Unknown);
void *addresses[] = {&object, (void *)text, &nothing, make};
