int total;

int deposit(int amount) {
    int fee = 2;
    total += amount - fee;
    return total;
}

int main(void) { return deposit(5) != 3; }
