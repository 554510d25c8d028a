// An asm statement is a call to an inline assembly value, with its constraints translated.
int add(int a, int b) {
    __asm__("addl %1, %0" : "+r"(a) : "r"(b) : "cc");
    __asm__ volatile("" ::: "memory");
    return a;
}
