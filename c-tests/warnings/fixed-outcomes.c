// Tests that always come out one way, mixed enumerations, and shifts that overflow.
// flags: -Wall -Wtype-limits
enum colour { RED } colour;
enum shape { ROUND } shape;
enum { ANY };
struct user { char name[8]; };

int f(int n, unsigned size, struct user *user) {
  if (n < 0 && n > 9) return 1; // warning: always false
  if (n > 0 && n < 2 || n == 7) return 1; // warning: evaluated before
  if ((n & 8) == 4) return 1; // warning: can never be 4
  if (size >= 0) return 1; // warning: never negative
  if (user->name == 0) return 1; // warning: never null
  if (!user->name) return 1; // warning: always true
  if (colour == shape) return 1; // warning: is compared with
  if (colour == ROUND) return 1; // warning: is compared with
  colour = ROUND; // warning: 'shape' is converted to 'colour'
  colour = ANY;
  n = 1 << 31;
  n = 4 << 30; // warning: needs 33 bits
  n = -1 << 2; // warning: negative value
  if (n != 1 || n != 2) return 1; // warning: always true
  return 0;
}
