// Every pointer is `ptr`. The type of what it points to belongs to the load or store.
int main(void) {
    int value = 5;
    int *pointer = &value;
    int **indirect = &pointer;
    void *erased = pointer;
    **indirect += 2;
    return *(int *)erased;
}
