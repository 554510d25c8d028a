struct item { char tag; double weight; short ids[3]; };
union word { int number; char bytes[6]; };
typedef int int4 __attribute__((vector_size(16)));
typedef float float4 __attribute__((vector_size(16)));

int primes[4] = {2, 3, 5, 7};
struct item first = {'a', 1.5, {1, 2, 3}};
union word word = {42};

void copy(struct item *to) { *to = first; }

int4 bits_of_sum(float4 a, float4 b) { return (int4)(a + b); }

int main(void) {
    struct item item;
    copy(&item);
    return item.ids[1] - primes[0] + bits_of_sum((float4){0}, (float4){0})[0];
}
