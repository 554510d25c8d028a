// bool, true, false and nullptr are keywords.
// flags: -std=c23
bool is_set(const int *pointer) { return pointer != nullptr; }

int main() {
    int value = 0;
    bool seen = false;
    seen |= is_set(&value);
    return seen + is_set(nullptr) + true;
}
