// Integers and pointers are rounded to a power of two, and tested against one.
_Static_assert(__builtin_align_up(33, 32) == 64 && __builtin_align_down(-1, 8) == -8, "rounds away from and toward");
_Static_assert(__builtin_is_aligned(48, 16) && !__builtin_is_aligned(48, 32), "tests the low bits");

_Alignas(64) char arena[128];

char *next(char *place, int alignment) { return __builtin_align_up(place, alignment); }
const char *line(const char *place) { return __builtin_align_down(place, 64); }
short padded(short size, long alignment) { return __builtin_align_up(size, alignment); }
int is_on(void *place, char alignment) { return __builtin_is_aligned(place, alignment); }
int is_whole(unsigned size) { return __builtin_is_aligned(size, 8); }

int main(void) {
  return !(next(arena + 1, 16) == arena + 16 && line(arena + 100) == arena + 64 && padded(5, 4) == 8 &&
           is_on(arena + 8, 8) && !is_on(arena + 4, 8) && is_whole(24));
}
