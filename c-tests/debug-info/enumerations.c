// An enumeration is described once a variable has its type or the code names an enumerator.
// flags: -g -fdebug-compilation-dir=.
enum Unused { NEVER };
enum Signed { MINUS = -1, PLUS = 1 } sign;
enum Wide { LARGE = 0xffffffffffffffff } wide;
enum Fixed : unsigned char { SMALL = 200 } fixed;
enum Forward *forward;
enum { ANSWER = 42 };
struct Holder { enum { INSIDE } member; } holder;

int main(void) {
  enum Local { ZERO };
  return ANSWER * ZERO;
}
