// A _BitInt can be wider than 128 bits on x86-64. One whose size is no multiple of 16 is an array of bytes in memory.
// flags: -std=c23 --target=x86_64-linux-gnu
typedef _BitInt(129) odd;
typedef unsigned _BitInt(256) u256;
typedef _BitInt(1000) huge;

odd negative = -5, largest = 340282366920938463463374607431768211455wb, zero;
u256 all_ones = -1, power = (u256)1 << 200, from_float = 1e60;
u256 prime = 0xffffffff00000001000000000000000000000000ffffffffffffffffffffffffuwb;
huge product = (huge)0x123456789abcdef0123456789abcdef01wb * -0xfedcba9876543210fedcba9876543210fwb / 7 % ((huge)1 << 250);
double rounded[] = {(u256)-1, -((huge)1 << 900), ((u256)1 << 200) + ((u256)1 << 147) + 1};
unsigned __int128 narrowed = (u256)-2;
u256 widened = (unsigned __int128)-1;
struct mixed { char tag; odd value; u256 field : 200; odd small : 3; } mixed = {1, -2, (u256)1 << 199, -1};
odd list[3] = {1, -1, 2};
int sized[(u256)3 << 200 >> 200];

static_assert(sizeof(odd) == 24 && alignof(odd) == 8);
static_assert((u256)-1 > 0 && ~(u256)0 + 1 == 0 && -((huge)1 << 500) < -1);
static_assert(__builtin_clzg((u256)1 << 200) == 55 && __builtin_popcountg((u256)-1) == 256);

odd pass(odd a, u256 b, struct mixed c);

odd compute(odd a, u256 b, int count) {
  odd local = a * a - 3;
  local += b >> count;
  local++;
  mixed.field = b;
  mixed.small = local;
  list[count] = a / local + mixed.field + mixed.small;
  return pass(-local, b << a, mixed);
}

double convert(huge a, float b) { return a + (u256)b + !a + (a < 3); }
u256 folded(void) { return ((u256)1 << 255) / 3 + (u256)1e50 + ((odd)-7 >> 1) + ((u256)-1 > 5); }

int choose(u256 a) {
  switch (a) {
  case 1: return 1;
  case -1: return 2;
  case 100 ... 1000: return 3;
  }
  return __builtin_add_overflow(a, a, &power) + __builtin_ctzg(a);
}

odd variadic(int count, ...) {
  __builtin_va_list list;
  __builtin_va_start(list, count);
  return variadic(1, __builtin_va_arg(list, odd));
}

[[gnu::always_inline]] static inline u256 mix(u256 a) { return (a ^ ((u256)1 << 130)) + (1 ? 0 : a); }
u256 inlined(void) { return mix(5); }
