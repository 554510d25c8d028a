int is_growing(int n) {
    return n + 1 > n;
}

int too_far(void) {
    return 1 << 40;
}

int chosen(int is_wanted) {
    int x;
    if (is_wanted)
        x = 7;
    return x;
}

int main(int count, char **words) {
    char which = count > 1 ? words[1][0] : 0;
    if (which == 'g')
        return is_growing(2147483647);
    if (which == 'f')
        return too_far();
    return chosen(which != 'c') - 7;
}
