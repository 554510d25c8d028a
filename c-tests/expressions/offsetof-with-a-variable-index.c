// The subscript in `offsetof` need not be constant.
#include <stddef.h>
#include <stdio.h>

struct table { char tag; struct { short key; long values[3]; } rows[4]; };

int main(int count, char **arguments) { printf("%zu\n", offsetof(struct table, rows[count].values[count + 1])); }
