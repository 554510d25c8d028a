// flags: --target=riscv64-linux-gnu
// differs from clang: it makes the integer an i64, which does not fit in the struct
struct After { float f; long n : 12; };
struct Before { long n : 12; float f; };
struct After after(struct Before before) { // check: { float, i32 } @after(i32 %0, float %1)
  return (struct After){before.f, before.n};
}
