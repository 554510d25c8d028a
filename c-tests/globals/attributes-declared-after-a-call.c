// compile only
static void stop(void);
int measure(int);
int before(void) { stop(); return measure(1); }
__attribute__((pure)) int measure(int);
static __attribute__((cold)) void stop(void) {}
int after(void) { stop(); return measure(2); }
