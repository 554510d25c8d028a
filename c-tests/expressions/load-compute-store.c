// Every local is an alloca. An assignment loads its operands, computes, and stores.
int main(void) {
    int width = 6;
    int height = 7;
    int area = width * height;
    return area;
}
