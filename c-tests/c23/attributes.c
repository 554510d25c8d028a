// The standard attributes, in double brackets.
// flags: -std=c23
[[nodiscard]] static int weight(int kind, [[maybe_unused]] int spare) {
    int result = 0;
    switch (kind) {
    case 2:
        result++;
        [[fallthrough]];
    case 1:
        result++;
    }
    return result;
}

[[gnu::noinline]] int heavy(int) { return weight(2, 0); }

int main() { return heavy(0); }
