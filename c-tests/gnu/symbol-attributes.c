// Attributes that shape a symbol: weak, alias, section, visibility and used.
__attribute__((weak)) int fallback(void) { return 1; }
int other_name(void) __attribute__((alias("fallback")));
__attribute__((section(".data.settings"))) int setting = 2;
__attribute__((visibility("hidden"))) int private_to_library = 3;
__attribute__((used)) static int kept = 4;

int main(void) { return fallback() + setting + private_to_library; }
