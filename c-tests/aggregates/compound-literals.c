// A compound literal is an unnamed object: static at file scope, automatic in a block.
struct range { int low, high; };

int *primes = (int[]){2, 3, 5, 7};

static int width(const struct range *range) { return range->high - range->low; }

int main(void) { return width(&(struct range){primes[0], primes[3]}) + (int){1}; }
