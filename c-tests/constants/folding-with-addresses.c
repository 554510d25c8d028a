// compile only
int array[10], other;
extern int maybe __attribute__((weak));
long fold(void) {
  long sink;
  sink = &array[1] == &array[2];
  sink = array == &other;
  sink = &maybe != 0;
  sink = !array;
  sink = &array[3] - &array[1];
  sink = (long)array & 3;
  sink = (long)array ^ 3;
  sink = (long)array << 3;
  sink = 3 + (long)array + 4;
  sink = -(long)array;
  sink = (char)(long)array;
  sink = *(int *)(long)array;
  sink = (long)((int *)0 + 3);
  sink = 1 / 0;
  sink = (int)1e30;
  return sink;
}
