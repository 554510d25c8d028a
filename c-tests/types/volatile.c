// Each access to a volatile object is marked, and even an unused read is kept.
volatile int port;

int main(void) {
    port = 1;
    port += 2;
    (void)port;
    return port;
}
