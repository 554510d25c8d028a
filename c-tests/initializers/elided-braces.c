// Inner braces may be left out: the values fill the members in order.
struct segment { struct { int x, y; } ends[2]; int colour; };

struct segment segments[] = {1, 2, 3, 4, 5, {6, 7, {8}}};

int main(void) { return segments[0].colour + segments[1].ends[1].x + segments[1].colour; }
