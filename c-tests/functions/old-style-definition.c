/* An old-style definition receives promoted arguments and narrows them itself. */
/* flags: -std=c89 */
scale(factor, value, extra)
    float factor;
    char value;
{
    return factor * value + extra;
}

main() {
    auto result = scale(1.5, 10, 2);
    return later(result);
}

later(n) { return n + 1; }
