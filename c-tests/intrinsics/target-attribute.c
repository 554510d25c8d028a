// One file holds code for several processors, as libraries that choose at run time do.
// flags: -O2 -Xclang -disable-llvm-passes
// compile only
#include <immintrin.h>

__attribute__((target("avx2"))) int wide(const __m256i *data) {
  return _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_loadu_si256(data), _mm256_permute4x64_epi64(*data, 27)));
}

__attribute__((target("avx512vl"))) __mmask8 masked(__m128i a, __mmask8 mask) {
  return _mm_mask_cmplt_epi32_mask(mask, a, _mm_rol_epi32(a, 3));
}

__attribute__((min_vector_width(512))) void aligned(char *data __attribute__((align_value(64)))) { _mm_prefetch(data, _MM_HINT_T0); }
