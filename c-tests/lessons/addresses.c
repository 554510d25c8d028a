struct point { int x, y; };
struct shape { char kind; struct point corners[4]; };

int corner_y(struct shape *shapes, long i, long j) {
    return shapes[i].corners[j].y;
}

int main(void) {
    struct shape shapes[2] = {0};
    shapes[1].corners[3].y = 5;
    return corner_y(shapes, 1, 3) != 5;
}
