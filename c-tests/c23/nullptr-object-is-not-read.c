// An object of type nullptr_t can hold only one value.
// flags: -std=c23
typeof(nullptr) nothing;

int main(void) {
    void *pointer = nothing;
    bool truth = nothing;
    return truth || pointer;
}
