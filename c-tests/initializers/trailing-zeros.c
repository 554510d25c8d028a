// A long run of zeros at the end of an array is written as one zeroinitializer.
int table[100] = {1, 2, 3};

int main(void) { return table[2] + table[99]; }
