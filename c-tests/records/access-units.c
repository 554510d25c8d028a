struct Merged { char a : 7, b : 7; int c : 20; } merged;
struct Clipped { int a : 24; char after; } clipped;
struct Barrier { int a : 8; int : 0; int b : 8; } barrier;
struct Wide { long a : 60, b : 60; __int128 c : 100; } wide;
struct __attribute__((packed)) Odd { char a; int b : 17; short c; } odd;
union Mixed { int a : 3; long b : 33; char c[9]; } mixed;
struct Aligned { char a; _Alignas(32) int b; } aligned;
struct Empty { int a; struct {} nothing; int zero[0]; char b; } empty;
int main(void) { return merged.b + merged.c + clipped.a + barrier.b + wide.b + wide.c + odd.b + mixed.b + empty.b; }
