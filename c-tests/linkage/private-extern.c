// `__private_extern__` is `extern` with hidden visibility.
__private_extern__ int declared;
__private_extern__ int defined = 1;
__private_extern__ int elsewhere(void);

__private_extern__ int sum(void) {
    __private_extern__ int local;
    return declared + defined + local + elsewhere();
}
