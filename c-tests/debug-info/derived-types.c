// Pointers, arrays, vectors, functions, typedefs and qualifiers are described as they are spelled.
// flags: -g -fdebug-compilation-dir=.
typedef const int Constant;
typedef int Row[3];
typedef int Aligned __attribute__((aligned(16)));
typedef float Lanes __attribute__((vector_size(16)));

volatile Constant both;
char *const volatile restrict all_three;
const Row constant_row;
Row rows[2];
int grid[2][3];
int (*to_unknown)[];
Aligned aligned;
Lanes lanes;
_Atomic int counter;
void *opaque;
int (*unprototyped)();
int (*variadic)(const char *, ...);
void (*adjusted)(const int, int[4], int(void));
typeof(both) same_as_both;
