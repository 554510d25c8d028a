// void is the absence of a value: a function that returns none, and a result thrown away.
int counter;

void tick(void) { counter++; }
int next(void) { return ++counter; }

int main(void) {
    tick();
    (void)next();
    counter > 1 ? tick() : (void)0;
    return counter;
}
