// A constant that starts a chain of `||` or `&&` either decides all of it or drops out.
int main(int count, char **arguments) {
    int decided = 1 || count || arguments;
    int dropped = 0 || count > 5 || !arguments;
    if (0 && count || 1 && count && decided)
        return dropped;
    return 1;
}
