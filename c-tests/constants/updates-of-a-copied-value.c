struct Inner { int a; struct { short x, y; } point; char c; long d; };
struct Outer { char tag; struct Inner inner; };
struct Outer updated = {1, .inner = (struct Inner){1, {2, 3}, 5, 6}, .inner.point.y = 9, .inner.d = 7};
struct Text { char letters[6]; } text = {.letters = "hello", .letters[0] = 'j'};
const struct Inner original = {1, {2}};
struct Inner copy = original;
