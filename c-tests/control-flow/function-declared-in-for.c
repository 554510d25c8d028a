// A `for` loop may declare a function beside its variable.
int main(void) {
    int total = 0;
    for (int i = 0, limit(void); i < limit(); i++)
        total += i;
    return total - 3;
}

int limit(void) { return 3; }
