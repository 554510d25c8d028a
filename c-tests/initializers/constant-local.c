// A local with a constant initializer is copied from a private `@__const` global.
struct point { int x, y; };

int main(void) {
    int primes[] = {2, 3, 5, 7, 11};
    struct point corner = {4, 6};
    return primes[4] + corner.y;
}
