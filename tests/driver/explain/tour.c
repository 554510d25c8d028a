/* Ünïcödé 😀 before the code moves every offset. </script><img id="injected"> <!-- <script> */
#include <stdio.h>

struct pair { long a, b; };
struct point { float x, y, z; };
struct packet { char tag; unsigned kind : 3; double weight; short ids[3]; };

long alone(struct pair p) { return p.a; }
long late(int a, int b, int c, int d, int e, struct pair p) { return p.b; }
float height(struct point v) { return v.z; }
short second_id(struct packet *packets, long i) { return packets[i].ids[1]; }

int collatz(unsigned n, signed char bonus) {
    int steps = 0;
    while (n != 1) {
        if (n % 2 == 0)
            n = n / 2;
        else
            n = 3 * n + 1;
        steps++;
    }
    return steps + bonus;
}

int main(void) {
    int start = 27;
    sscanf("27", "%d", &start);
    printf("%d </script>\n", collatz(start, 0));
}
