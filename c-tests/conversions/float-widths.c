// fpext is exact; fptrunc rounds.
#include <stdio.h>

float narrow(double x) { return x; }
double widen(float x) { return x; }

int main(void) { printf("%.12f\n", widen(narrow(0.1))); }
