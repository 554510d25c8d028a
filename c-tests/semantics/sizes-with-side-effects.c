// Array sizes inside type names and typeof are evaluated where they stand.
int next(void);
long in_typeof(int n, int (*rows)[n]) { __typeof__(*rows++) copy; __typeof__(rows[next()]) *pointer; return sizeof copy + sizeof *pointer; }
long of_type(int n) { __typeof__(int[n++]) first, second; return sizeof first + sizeof second; }
long in_cast(void *any) { return sizeof *(int (*)[next()])any + sizeof(int[next()]) + sizeof(int (*)[next()]) + _Alignof(int[next()]); }
long constant_object(void) { const int four = 4; int folded[four] = {1}, variable[four]; return sizeof folded + sizeof variable; }
long mixed(int n) { int outer[2][n], inner[n][2]; return sizeof outer + sizeof inner[0] + outer[1][1]; }
