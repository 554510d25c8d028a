// An external function loads a constant that is defined after it. A static one is emitted later, and knows the value.
extern const int limit;

static int deferred(void) { return limit; }
int main(void) { return limit - deferred(); }

const int limit = 7;
