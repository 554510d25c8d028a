// Intrinsics give the answers that their standards publish: a round of AES (FIPS 197, appendix B), and CRC-32C.
// flags: -msse4.2 -maes -mpclmul
#include <nmmintrin.h>
#include <stdio.h>
#include <wmmintrin.h>

static void show(__m128i vector) {
  unsigned char bytes[16];
  _mm_storeu_si128((__m128i *)bytes, vector);
  for (int index = 0; index < 16; index++) printf("%02x", bytes[index]);
  puts("");
}

int main(void) {
  __m128i state = _mm_loadu_si128((const __m128i *)"\x19\x3d\xe3\xbe\xa0\xf4\xe2\x2b\x9a\xc6\x8d\x2a\xe9\xf8\x48\x08");
  __m128i key = _mm_loadu_si128((const __m128i *)"\xa0\xfa\xfe\x17\x88\x54\x2c\xb1\x23\xa3\x39\x39\x2a\x6c\x76\x05");
  show(_mm_aesenc_si128(state, key));

  unsigned crc = ~0u;
  for (const char *next = "123456789"; *next; next++) crc = _mm_crc32_u8(crc, *next);
  printf("%08x\n", ~crc);

  __m128i counting = _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  show(_mm_alignr_epi8(counting, _mm_shuffle_epi32(counting, _MM_SHUFFLE(0, 1, 2, 3)), 4));
  show(_mm_slli_si128(_mm_clmulepi64_si128(_mm_set_epi64x(0, 3), _mm_set_epi64x(0, 3), 0), 2));
  printf("%x\n", _mm_movemask_ps(_mm_cmplt_ps(_mm_sqrt_ps(_mm_setr_ps(1, 4, 9, 16)), _mm_set1_ps(2.5f))));
}
