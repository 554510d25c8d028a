// Every kind of statement, for the tests that compile it with different flags.
int work(int);

int statements(int count) {
  int total = 0;
  for (int index = 0; index < count; index++)
    if (index & 1)
      continue;
    else
      total += work(index);
  for (;;)
    if (work(total--)) break;
  while (count--) {
    typedef long Wide;
    Wide square = count * count;
    total += square;
  }
  while (work(1)) do total++; while (total < 3) ;
  while (work(2)) goto   done ;
  while (work(4)) total = -(total) ;
  while (work(5)) ;
  switch (total) {
  case 1:
    total = 2;
  case 2 ... 4:
    break;
  default: {
    int unused;
    return total;
  }
  }
done:
  return total;
}

void ends_in_label(int early) {
  if (early) return;
  work(0);
last:;
}
