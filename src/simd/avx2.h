/* The helpers that simd/vector.h lists, for AVX2 with FMA and F16C. */
#pragma once

#include <immintrin.h>

#define VECTOR_BYTES 32
#include "simd/pieces.h"

INLINE Bytes load_part(const void *from, int64_t bytes)
{
    if (bytes % 4 == 0) {
        Int32s mask = (Int32s){0, 4, 8, 12, 16, 20, 24, 28} < (int32_t)bytes;
        return (Bytes)_mm256_maskload_epi32(from, (__m256i)mask);
    }
    if (bytes > 16) {
        return (Bytes)_mm256_set_m128i((__m128i)load_pieces((const char *)from + 16, bytes - 16),
                                       _mm_loadu_si128(from));
    }
    return (Bytes)_mm256_zextsi128_si256((__m128i)load_pieces(from, bytes));
}

/* Avoids the masked store, which is slow (microcoded) on AMD processors before Zen 4. */
INLINE void store_part(void *to, Bytes value, int64_t bytes)
{
    __m128i low = _mm256_castsi256_si128((__m256i)value);
    if (bytes > 16) {
        _mm_storeu_si128(to, low);
        store_pieces((char *)to + 16, (TwoWords)_mm256_extracti128_si256((__m256i)value, 1),
                     bytes - 16);
    } else {
        store_pieces(to, (TwoWords)low, bytes);
    }
}

INLINE Halves load_halves_part(const void *from, int64_t count)
{
    return (Halves)load_pieces(from, 2 * count);
}

INLINE void store_halves_part(void *to, Halves value, int64_t count)
{
    store_pieces(to, (TwoWords)value, 2 * count);
}

/* Given the intrinsic, GCC first compares the mask with zero. */
INLINE Bytes select_bytes(Bytes mask, Bytes if_set, Bytes otherwise)
{
    Bytes selected;
    __asm__("vpblendvb %3, %2, %1, %0" : "=x"(selected) : "x"(otherwise), "x"(if_set), "x"(mask));
    return selected;
}

INLINE bool any_set(Bytes mask)
{
    return _mm256_movemask_epi8((__m256i)mask) != 0;
}

INLINE unsigned set_words(Bytes mask)
{
    return (unsigned)_mm256_movemask_ps((__m256)mask);
}

INLINE Floats greater_floats(Floats a, Floats b)
{
    return _mm256_max_ps(a, b);
}

INLINE Floats at_least(Floats value, float bound)
{
    return _mm256_max_ps(_mm256_set1_ps(bound), value);
}

INLINE Floats at_most(Floats value, float bound)
{
    return _mm256_min_ps(_mm256_set1_ps(bound), value);
}

INLINE Floats fma_floats(Floats a, Floats b, Floats c)
{
    return _mm256_fmadd_ps(a, b, c);
}

INLINE Doubles fma_doubles(Doubles a, Doubles b, Doubles c)
{
    return _mm256_fmadd_pd(a, b, c);
}

INLINE Doubles low_doubles(Floats value)
{
    return _mm256_cvtps_pd(_mm256_castps256_ps128(value));
}

INLINE Doubles high_doubles(Floats value)
{
    return _mm256_cvtps_pd(_mm256_extractf128_ps(value, 1));
}

INLINE Floats floats_from_doubles(Doubles low, Doubles high)
{
    return _mm256_set_m128(_mm256_cvtpd_ps(high), _mm256_cvtpd_ps(low));
}

INLINE float sum_floats(Floats value)
{
    __m128 half = _mm256_castps256_ps128(value) + _mm256_extractf128_ps(value, 1);
    half += _mm_movehl_ps(half, half);
    return half[0] + half[1];
}

INLINE double sum_doubles(Doubles value)
{
    __m128d half = _mm256_castpd256_pd128(value) + _mm256_extractf128_pd(value, 1);
    return half[0] + half[1];
}

INLINE Int64s low_int64s(Int32s value)
{
    return (Int64s)_mm256_cvtepi32_epi64(_mm256_castsi256_si128((__m256i)value));
}

INLINE Int64s high_int64s(Int32s value)
{
    return (Int64s)_mm256_cvtepi32_epi64(_mm256_extracti128_si256((__m256i)value, 1));
}

INLINE Uint32s widen_halves(Halves value)
{
    return (Uint32s)_mm256_cvtepu16_epi32((__m128i)value);
}

INLINE Halves top_halves(Uint32s value)
{
    __m256i tops = (__m256i)(value >> 16);
    return (Halves)_mm_packus_epi32(_mm256_castsi256_si128(tops),
                                    _mm256_extracti128_si256(tops, 1));
}

INLINE Floats floats_from_f16(Halves value)
{
    return _mm256_cvtph_ps((__m128i)value);
}

/* The empty asm keeps the result in a register. Converting straight into memory takes twice as long
 * on AMD processors. */
INLINE Halves f16_from_floats(Floats value)
{
    __m128i halves = _mm256_cvtps_ph(value, _MM_FROUND_TO_NEAREST_INT);
    __asm__("" : "+x"(halves));
    return (Halves)halves;
}

/* MAXPS returns `b` if either is NaN. For a NaN in `a` we set every bit, which is a NaN too. */
INLINE Floats max_floats(Floats a, Floats b)
{
    return _mm256_or_ps(_mm256_max_ps(a, b), _mm256_cmp_ps(a, a, _CMP_UNORD_Q));
}

INLINE Doubles max_doubles(Doubles a, Doubles b)
{
    return _mm256_or_pd(_mm256_max_pd(a, b), _mm256_cmp_pd(a, a, _CMP_UNORD_Q));
}

INLINE Bytes max_integers(Bytes left, Bytes right, int size, bool is_signed)
{
    __m256i a = (__m256i)left;
    __m256i b = (__m256i)right;
    switch (size) {
    case 1:
        return (Bytes)(is_signed ? _mm256_max_epi8(a, b) : _mm256_max_epu8(a, b));
    case 2:
        return (Bytes)(is_signed ? _mm256_max_epi16(a, b) : _mm256_max_epu16(a, b));
    case 4:
        return (Bytes)_mm256_max_epi32(a, b);
    default:
        return (Bytes)_mm256_blendv_epi8(b, a, _mm256_cmpgt_epi64(a, b));
    }
}

/* Within each half of the vector, moves the even lanes to the first 8 bytes. */
INLINE __m256i group_by_parity(Bytes value, int size)
{
    const __m128i bytes = _mm_setr_epi8(0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15);
    const __m128i words = _mm_setr_epi8(0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15);
    if (size == 8) {
        return (__m256i)value;
    }
    return _mm256_shuffle_epi8((__m256i)value,
                               _mm256_broadcastsi128_si256(size == 1 ? bytes : words));
}

INLINE Pairs split_pairs(Bytes low, Bytes high, int size)
{
    __m256i even;
    __m256i odd;
    if (size == 4) {
        even = (__m256i)_mm256_shuffle_ps((__m256)low, (__m256)high, _MM_SHUFFLE(2, 0, 2, 0));
        odd = (__m256i)_mm256_shuffle_ps((__m256)low, (__m256)high, _MM_SHUFFLE(3, 1, 3, 1));
    } else {
        even = _mm256_unpacklo_epi64(group_by_parity(low, size), group_by_parity(high, size));
        odd = _mm256_unpackhi_epi64(group_by_parity(low, size), group_by_parity(high, size));
    }
    return (Pairs){(Bytes)_mm256_permute4x64_epi64(even, _MM_SHUFFLE(3, 1, 2, 0)),
                   (Bytes)_mm256_permute4x64_epi64(odd, _MM_SHUFFLE(3, 1, 2, 0))};
}

INLINE Bytes shift_in(Bytes previous, Bytes value, int size)
{
    __m256i middle = _mm256_permute2x128_si256((__m256i)previous, (__m256i)value, 0x21);
    switch (size) {
    case 1:
        return (Bytes)_mm256_alignr_epi8((__m256i)value, middle, 15);
    case 2:
        return (Bytes)_mm256_alignr_epi8((__m256i)value, middle, 14);
    case 4:
        return (Bytes)_mm256_alignr_epi8((__m256i)value, middle, 12);
    default:
        return (Bytes)_mm256_alignr_epi8((__m256i)value, middle, 8);
    }
}

INLINE TwoFloats interleave(Floats even, Floats odd)
{
    const __m256 low = _mm256_unpacklo_ps(even, odd);
    const __m256 high = _mm256_unpackhi_ps(even, odd);
    return (TwoFloats){_mm256_insertf128_ps(low, _mm256_castps256_ps128(high), 1),
                       _mm256_permute2f128_ps(low, high, 0x31)};
}
