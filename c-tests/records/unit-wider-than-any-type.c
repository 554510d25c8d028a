#pragma pack(1)
struct Run { int a : 31, b : 31, c : 31, d : 31; unsigned e : 31; int f : 5; } run = {1, -2, 3, 4, 5, 6};
int main(void) {
  int assigned = run.f = -3;
  run.e = 0x7fffffff;
  run.a = assigned;
  run.d++;
  return run.a + run.d + run.b + (run.e != 0x7fffffff);
}
