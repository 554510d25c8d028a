// An enumerator declared in a condition hides a typedef name in both branches.
typedef long level;

int main(void) {
    int result;
    if (sizeof(enum { level = 5 }) == 0)
        result = (level) + 1;
    else if (level > 9)
        result = level * 3;
    else
        result = (level) * 2;
    level after = result;
    return (int)after;
}
