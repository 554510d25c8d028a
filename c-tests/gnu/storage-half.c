// __fp16 is only stored: its values are promoted to float, and an integer reaches it through float.
// flags: --target=x86_64-linux-gnu
__fp16 half = 1.5, halves[2] = {65504, 1e-7};
struct pair { __fp16 first, second; };
int print(const char *, ...);
_Static_assert(_Generic(half + half, float: 1) && _Generic(-half, float: 1) && sizeof(half, half) == 2, "promoted");

double use(int count, double real, _Float16 other, struct pair pair) {
  __fp16 local = count;
  local = real;
  local = other;
  other = local;
  local += 2;
  local *= half;
  local++;
  count = --local;
  _Bool truth = local;
  if (!local || local < half) print("%f", local);
  return count ? local : pair.second;
}

struct pair give(void) { return (struct pair){half, 2}; }
