// The address of a label is a blockaddress, and every `goto *` goes through one indirectbr.
int run(const char *code) {
    static void *const handlers[] = {&&halt, &&increment, &&twice};
    int value = 0;
    goto *handlers[(int)*code++];
increment:
    value++;
    goto *handlers[(int)*code++];
twice:
    value *= 2;
    goto *handlers[(int)*code++];
halt:
    return value;
}

int main(void) { return run("\1\2\2\1"); }
