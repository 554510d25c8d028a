// On x86-64, `ms_abi` and `sysv_abi` choose either convention on either system. `ms_abi` has a list of its own.
// flags: -g -fdebug-compilation-dir=.
#ifdef __x86_64__
struct pair { long long first, second; };
struct small { int first, second; };

__attribute__((ms_abi)) long long sum(struct pair pair, struct small small, char narrow, int count, ...) {
    __builtin_ms_va_list list, copy;
    __builtin_ms_va_start(list, count);
    __builtin_ms_va_copy(copy, list);
    long long total = pair.second + small.second + narrow + __builtin_va_arg(list, struct pair).first;
    total += __builtin_va_arg(list, double) + __builtin_va_arg(list, int) + __builtin_va_arg(copy, struct pair).second;
    __builtin_ms_va_end(list);
    return total;
}

__attribute__((sysv_abi)) long double second(struct pair pair, short narrow) { return pair.second + narrow; }
__attribute__((ms_abi)) long double wide(long double number, __int128 integer, _Bool truth) { return number; }

int main(void) {
    struct pair pair = {1, 2};
    long long (__attribute__((ms_abi)) *pointer)(struct pair, struct small, char, int, ...) = sum;
    return pointer(pair, (struct small){3, 4}, 5, 3, pair, 6.0, 7) != 27 || second(pair, 1) != 3;
}
#else
int main(void) {}
#endif
