// A branch is blamed only if taking it is sure to lead to the read.
// flags: -Wall
_Noreturn void fail(void);
int ask(void);

int one_arm(int a) {
  int x;
  if (a) // warning: whenever this condition is false
    x = 1;
  if (ask()) ask();
  return x;
}

int early_exit(int a) {
  int status;
  if (a < 0) // warning: whenever this condition is true
    goto out;
  status = ask();
out:
  return status;
}

int forgotten_case(int a) {
  int x;
  switch (a) {
  case 0: x = 1; break;
  default: break; // warning: whenever this case is taken
  }
  return x;
}

int guarded_twice(int a) {
  int x;
  if (a) x = 1;
  return a ? x : 0;
}

int other_arm_fails(int a) {
  int x;
  if (a) x = 1;
  else fail();
  return x;
}

int set_in_a_loop(int a) {
  int x;
  while (a--) x = ask();
  return x;
}
