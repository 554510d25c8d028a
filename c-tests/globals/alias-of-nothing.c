int missing(void) __attribute__((alias("undefined"))); // error: must point to a defined
