// A processor's builtin counts as present only if the command line enables the features that it needs.
// flags: --target=x86_64-linux-gnu -mpopcnt -msse4.2
int enabled = __has_builtin(__builtin_ia32_crc32qi);
int disabled = __has_builtin(__builtin_ia32_pdep_di);
int always = __has_builtin(__builtin_ia32_pause);
