// An object of type nullptr_t is never read, since it has only one value.
// flags: -std=c23
typeof(nullptr) nothing;
static_assert(!nothing);
void take(typeof(nullptr), int *, bool);
bool use(int *pointer) {
    take(nothing, nothing, nothing);
    return pointer == nothing;
}
