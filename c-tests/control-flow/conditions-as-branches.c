// In a condition, &&, || and ! become branches, and no value is ever computed.
int is_leap(int year) {
    if (year % 400 == 0 || (year % 4 == 0 && !(year % 100 == 0)))
        return 1;
    return 0;
}

int main(void) { return is_leap(2000) + 2 * is_leap(1900) + 4 * is_leap(2024); }
