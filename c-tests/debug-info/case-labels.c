// An enumerator that stands alone in the first of a run of case labels has its enumeration described.
// flags: -g -fdebug-compilation-dir=.
enum { FIRST }; enum { SECOND = 1 }; enum { BRACKETED = 2 }; enum { SUMMED = 3 }; enum { LOW = 4, HIGH };
enum { AFTER_DEFAULT = 6 }; enum { WIDENED }; enum { FOLDED };

int choose(int value) {
  switch (value) {
  case FIRST: case SECOND: return 1;
  case (BRACKETED): return 2;
  case SUMMED + 0: return 3;
  case LOW ... HIGH: return 4;
  default: case AFTER_DEFAULT: break;
  }
  switch ((long)value) { case WIDENED: value++; }
  switch (0) { case FOLDED: value++; }
  return value;
}
