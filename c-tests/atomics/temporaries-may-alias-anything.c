// An atomic object has no type for alias analysis, even where it is filled by a plain store.
// flags: -O2 -Xclang -disable-llvm-passes
_Atomic long double shared;

_Bool fill(long double value) {
  _Atomic _Bool local = 1;
  shared = value;
  return local;
}
