// These two attributes mark a definition, for passes that may run later.
__attribute__((no_profile_instrument_function)) void unprofiled(void) {}
__attribute__((disable_sanitizer_instrumentation)) void unsanitized(void) {}
__attribute__((no_profile_instrument_function, disable_sanitizer_instrumentation)) void declared(void);

void call(void) { declared(); }
