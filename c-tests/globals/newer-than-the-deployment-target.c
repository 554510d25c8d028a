// A symbol that an older macOS lacks is imported weakly, so that the program loads and can test for it.
// flags: --target=arm64-apple-macos12.3
void old(void) __attribute__((availability(macos, introduced = 10.4)));
void same(void) __attribute__((availability(macos, introduced = 12.3)));
void newer(void) __attribute__((availability(macosx, introduced = 12.3.1, deprecated = 14, message = "gone")));
void elsewhere(void) __attribute__((availability(ios, introduced = 19.0)));
extern int count __attribute__((availability(macOS, introduced = 13_0)));
__attribute__((availability(macos, introduced = 14))) void own(void) {}

int use(void) {
    old();
    same();
    elsewhere();
    own();
    if (newer) newer();
    return &count ? count : 0;
}
