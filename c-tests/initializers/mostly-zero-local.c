// A large local that is mostly zero is cleared with llvm.memset, and the rest is stored.
int main(void) {
    int empty[16] = {0};
    int sparse[40] = {[3] = 5, [30] = 7};
    return empty[9] + sparse[3] + sparse[30];
}
