// An array parameter is a pointer. `static` promises a length, and `restrict` that nothing else points there.
int sum_of_three(const int values[static 3]) { return values[0] + values[1] + values[2]; }
void add_into(int *restrict to, const int *restrict from) { *to += *from; }

int main(void) {
    int values[] = {1, 2, 3}, total = sum_of_three(values);
    add_into(&total, values);
    return total;
}
