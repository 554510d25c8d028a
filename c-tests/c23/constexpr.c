// A constexpr object can be used wherever a constant is required.
// flags: -std=c23
constexpr int side = 3;
int grid[side * side];
static_assert(sizeof grid == 36);

int main() {
    constexpr double half = 0.5;
    return side + half * 4;
}
