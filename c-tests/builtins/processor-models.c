// Each name is found in the right word of the support library's variables.
int is_intel(void) { return __builtin_cpu_is("intel"); }
int is_atom(void) { return __builtin_cpu_is("atom") + __builtin_cpu_is("bonnell"); }
int is_zen(void) { return __builtin_cpu_is("znver3"); }
int has_late_features(void) { return __builtin_cpu_supports("gfni") + __builtin_cpu_supports("sha"); }
int has_level(void) { return __builtin_cpu_supports("x86-64-v3"); }
int has_unknown(void) { return __builtin_cpu_supports("warp"); } // warning: names no feature
unsigned long long time_stamps(unsigned *processor) { return __rdtsc() + __builtin_ia32_rdtscp(processor); }
