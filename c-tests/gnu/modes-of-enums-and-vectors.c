// `mode` sizes an enumeration and makes it signed. It also makes vectors, and changes their lanes.
enum __attribute__((mode(QI))) tiny { ONE = 1 } tiny = ONE;
enum medium { TWO = 2 } __attribute__((mode(HI))) medium = TWO;
enum opaque;
enum opaque __attribute__((mode(DI))) wide;

typedef float floats __attribute__((mode(V4SF)));
typedef unsigned words __attribute__((vector_size(16)));
floats four;
words bytes __attribute__((mode(QI)));
words pair __attribute__((mode(V2DI)));

int main(void) { return tiny + medium + wide - 3; }
