// Which conditions fold, so that one branch is never emitted.
int effect(void), variable, array[4], other[4];
extern int missing __attribute__((weak));
static const int three = 3, table[] = {1, 0, 2};
static const struct { int first; unsigned bits : 3; char text[4]; } record = {0, 9, "ab"};
static const double half = 0.5;
static const char *const name = "name";
int constants(void) { if (three) effect(); if (table[1]) effect(); if (half > 1) effect(); return table[2]; }
int members(void) { if (record.first) effect(); if (record.bits == 1) effect(); return record.text[1] ? 1 : effect(); }
int strings(void) { if (name[0] == 'n') effect(); if ("ab"[2]) effect(); if (name) effect(); return "a" == "a"; }
int addresses(void) { if (array == other) effect(); if (&variable != 0) effect(); if (&missing != 0) effect(); if (array + 4 == other) effect(); return array + 3 - array > 1 ? 1 : effect(); }
int locals(void) { const int one = 1, changing = variable; int local; if (one) effect(); if (changing) effect(); if (&local != 0) effect(); return one; }
int overflow(void) { if (2147483647 + 1) effect(); if (1 << 31) effect(); if (1 << 32) effect(); if (-1 << 1) effect(); if (3 << 31) effect(); if (1 >> -1) effect(); if ((int)1e20) effect(); return 0; }
int effects(void) { if ((effect(), 0)) effect(); if ((1, 0)) effect(); if (effect() && 0) effect(); if (variable || 1) effect(); return 0; }
int floats(void) { if (0.0 / 0.0 == 0) effect(); if (1.0 / 0.0 > 0) effect(); return 0; }
int statements(void) { if (({ 0; })) effect(); if (({ int zero = 0; zero; })) effect(); if ((int){0}) effect(); return 0; }
int shifted[] = {1 << 31, 1 << 32, 1 << -1, -8 >> 40};
int local_addresses(void) { int local; int *const one = &local, *const several[] = {&local, 0}; return one != 0 || several[1] != 0 || effect(); }
void no_values(void) { effect() ? (void)0 : (void)1; }
int discarded(void) { return ((record, 5) && effect()) + (((1, record), 0) && effect()); }
