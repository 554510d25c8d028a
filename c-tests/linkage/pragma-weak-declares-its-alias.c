// `#pragma weak NAME = TARGET` declares the name, whether the target comes before it or after.
#pragma weak start = real_start
int real_start(void) { return 3; }

int real_count = 3;
#pragma weak count = real_count

int main(void) { return start() - count; }
