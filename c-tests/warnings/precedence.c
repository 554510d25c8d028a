// Operators whose precedence is often misremembered.
// flags: -Wall
int traps(int a, int b, int c) {
  if (a = b) c++; // warning: this condition is an assignment
  while ((a = b)) c++;
  c += a & b == c; // warning: '==' is evaluated before the '&' around it
  c += a << b + 1; // warning: '+' is evaluated before the '<<'
  c += a | b & c; // warning: '&' is evaluated before the '|'
  c += a || b && c; // warning: '&&' is evaluated before the '||'
  c += !a == b; // warning: this '!' applies only to the left side
  c += a == 1 & b == 2;
  c += a || b && "a reason";
  c += !a == !b;
  if (a)
    if (b) c++;
    else c--; // warning: belongs to the nearer
  return c;
}
