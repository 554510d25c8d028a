// The elements of a range share what it gives them, until a later designator changes one.
// flags: -w
struct point { int x, y[2]; };
struct point changed[6] = {[0 ... 5].x = 1, [2].y[1] = 7, [1 ... 4].y[0] = 3, [3].x = 9};
struct point over_values[5] = {[1] = {4, {5, 6}}, [0 ... 4].y[1] = 8};
