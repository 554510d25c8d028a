// When optimizing, `likely` and `unlikely` become `llvm.expect` on conditions, and weights on a `switch`.
// flags: -std=c23 -O1 -Xclang -disable-llvm-passes
void act(void);

void conditions(int a, int b) {
    if (a) [[clang::likely]] act();
    if (a && b) act(); else [[clang::likely]] act();
    if (!(a || b)) [[clang::likely]] { act(); }
    if (a ? b : a > 1) [[clang::unlikely]] act();
    while (a--) [[clang::unlikely]] act();
    for (; b; b--) [[clang::likely]] act();
}

void cases(int a) {
    switch (a) {
    case 1:
    [[clang::likely]] case 2:
    case 3: act();
    [[clang::unlikely]] case 4: break;
    [[clang::unlikely]] case 5 ... 6: act();
    [[clang::likely]] case 100 ... 900: act();
    [[clang::unlikely]] default: act();
    }
}
