// A static local is a global named after its function.
int next_ticket(void) {
    static int ticket = 100;
    return ticket++;
}

int main(void) {
    next_ticket();
    return next_ticket();
}
