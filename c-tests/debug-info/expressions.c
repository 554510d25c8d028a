// An instruction has the place of its operator, and a conversion that of its operand.
// flags: -g -fdebug-compilation-dir=.
struct Point { short x, y; struct Point *next; };
struct Point make(int);

long expressions(struct Point *point, char *text, int flag, _Complex float z) {
  struct Point copy = *point, list = {.x = flag, text[1]};
  long sum = point->next->x + (copy.y) * -text[flag] + (long)(flag + 1) + 2[text];
  copy = flag ? make(1) : list;
  sum += (flag && point->x) + (flag || !text) + (flag ? text[0] : sum) + (flag ?: 3);
  if (!(flag > 1 && sum) || (flag ? text[0] : text[1])) sum++, --flag;
  z = z * z + flag;
  return sum + make(flag).x + ({ int inner = flag; inner * 2; }) + (int[]){flag, 2}[1];
}
