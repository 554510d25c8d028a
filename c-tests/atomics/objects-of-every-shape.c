// Reads, writes and updates of _Atomic objects: inline, padded, and through libatomic.
struct three { char a, b, c; };
struct large { long items[3]; };
void padded(_Atomic struct three *p) { struct three copy = *p; *p = copy; _Atomic struct three local = copy; }
void large(_Atomic struct large *p) { struct large copy = *p; *p = copy; }
void extended(_Atomic long double *p) { long double copy = *p; *p = copy; *p += 1; }
void pair(_Atomic _Complex float *p) { _Complex float copy = *p; *p = copy; }
void truth(_Atomic _Bool *p) { _Bool copy = *p; *p = copy; ++*p; _Atomic _Bool local = 1; }
void real(_Atomic float *p) { *p += 1; *p *= 2; (*p)++; --*p; }
void pointer(_Atomic(int *) *p) { (*p)++; --*p; }
void wide(_Atomic __int128 *p) { *p += 1; *p *= 2; }
int narrow(volatile _Atomic unsigned char *p, long n) { *p = 1; *p ^= n; *p <<= 1; return ++*p + *p; }
