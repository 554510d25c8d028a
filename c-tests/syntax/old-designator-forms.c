// GNU C keeps two designator forms from before C99.
struct point {
    int x, y;
} origin = {y: 2}; // warning: old GNU form
int table[3] = {[1] 5}; // warning: old GNU form

int main(void) { return origin.y + table[1]; }
