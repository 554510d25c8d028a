// The comma evaluates both sides in order; sizeof evaluates neither.
int main(void) {
    int calls = 0;
    int last = (calls++, calls++, calls);
    return last * 10 + (int)sizeof(calls + 1L) + calls;
}
