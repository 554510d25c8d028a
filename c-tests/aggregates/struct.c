// A struct is a named type, and a member is picked by its position.
struct date { short year; char month, day; };

int main(void) {
    struct date date, *pointer = &date;
    date.year = 2000;
    pointer->month = 2;
    pointer->day = 29;
    return date.month + date.day;
}
