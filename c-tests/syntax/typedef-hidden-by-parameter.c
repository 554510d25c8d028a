// A parameter hides a typedef name from the later parameters and from the body.
typedef int size;

int prototype_only(int size, int values[(size) + 1]);
size still_a_type = 2;

static int last(int size, int values[][size]) { return values[0][(size) - 1]; }

int main(void) {
    size values[1][2] = {{3, 4}};
    return last(still_a_type, values);
}
