// The calling conventions of 32-bit x86 are keywords everywhere, and change nothing.
typedef int(__stdcall *callback)(int);
int __cdecl apply(int(__cdecl *)(int), int);
static __fastcall int next(int value) { return value + 1; }
char *__cdecl text(void);

int main(void) {
    callback call = next;
    return ((int(__cdecl *)(int))call)(2);
}
