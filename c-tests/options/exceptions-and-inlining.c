// Inlining through an invoke turns the copy's calls into invokes, and leads its resume to the caller's landing pad.
// flags: -fexceptions -g -fdebug-compilation-dir=.
#define INLINE static inline __attribute__((always_inline))
void release(int *), work(void);
int value(void);

INLINE int twice(int n) { return n + n; }
INLINE int calls(void) { work(); __asm__(""); return value() + 1; }
INLINE void done(int *p) { release(p); }
INLINE int guards(int n) {
    int inner __attribute__((cleanup(release))) = n;
    return n ? value() : 0;
}

int gains_a_personality(void) { return guards(1); }

int through_invokes(int n) {
    int outer __attribute__((cleanup(done))) = 0;
    return twice(n) + calls() + guards(n) + guards(2);
}
