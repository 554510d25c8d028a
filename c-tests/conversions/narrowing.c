// Narrowing keeps the low bits (trunc).
unsigned char low_byte(unsigned long value) { return value; }

int main(void) { return low_byte(0x1234); }
