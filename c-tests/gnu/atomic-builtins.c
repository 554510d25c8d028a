// __atomic and __sync builtins work on ordinary objects.
int main(void) {
    int shared = 1;
    __atomic_store_n(&shared, 5, __ATOMIC_RELEASE);
    int after = __atomic_add_fetch(&shared, 2, __ATOMIC_SEQ_CST);
    int before = __sync_val_compare_and_swap(&shared, 7, 9);
    __sync_synchronize();
    return after + before + __atomic_load_n(&shared, __ATOMIC_ACQUIRE);
}
