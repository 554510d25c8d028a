// An initializer that is not constant is stored member by member, and what it leaves out is zeroed.
struct span { int start, end, step; };

int build(int n) {
    struct span span = {n, n + 4};
    int values[6] = {n, 2 * n};
    return span.end + span.step + values[1] + values[5];
}

int main(void) { return build(3); }
