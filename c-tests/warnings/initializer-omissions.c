// Braces and fields that are left out, and the idioms that excuse it.
// flags: -Wall -Wextra
struct point { int x, y; };
struct wrapped { int values[2]; };
struct packet { int length; char bytes[]; };

int grid[2][2] = {1, 2, // warning: no braces of their own
                  {3, 4}};
struct point origin = {1}; // warning: 'y' has no initializer
struct point line[2] = {{1, 2},
                        {3}}; // warning: 'y' has no initializer

int cleared[2][2] = {0};
struct point zero = {0}, named = {.x = 1};
struct wrapped pair = {1, 2};
struct packet empty = {1};
union { int i; float f; } either = {1};
