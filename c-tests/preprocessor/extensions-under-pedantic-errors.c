// Under -pedantic-errors an extension cannot be used, so __has_extension says yes only to features.
// flags: -std=c99 -pedantic-errors
int extension = __has_extension(c_static_assert), gnu = __has_extension(gnu_asm), feature = __has_extension(nullability);
