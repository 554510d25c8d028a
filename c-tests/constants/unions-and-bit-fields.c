union Number { char c; short s; double d; };
union Number small = {'a'}, large = {.d = 1.5}, empty = {}, table[] = {{1}, {.s = 2}, {.d = 3}};
union Number cast = (union Number)(short)4;
struct Bits { unsigned a : 3, b : 9; int : 0; signed c : 20; _Bool d : 1; char e; } bits = {5, 300, -2, 1, 'x'};
struct Holder { char tag; union Number number; int last; } holder = {1, {.s = 2}, 3};
struct __attribute__((packed)) Packed { char c; int i; long l : 40; } packed = {1, 2, 3};
struct Flexible { long count; char tag; short items[]; } flexible = {1, 2, {3, 4, 5, 6}}, bare = {1};
struct Hollow { struct {} nothing; int value; } hollow = {{}, 1};
