// A type that only a cast names is kept, so that the cast can be repeated in a debugger.
// flags: -g -fdebug-compilation-dir=.
typedef unsigned short Half;
typedef long Offset;
struct Header { int size; };
struct Only { int member; };

void *table[] = {(struct Only *)0, (char *)&table + 1};
Offset start = (Offset)(unsigned char)3;

int size_at(char *bytes, int index) {
  (void)index;
  return ((struct Header *)bytes)->size + (Half)index + sizeof((float)index);
}
