/* The helpers that simd/vector.h lists, for AVX-512 with BW, DQ and VL. */
#pragma once

#include <immintrin.h>

#define VECTOR_BYTES 64
#include "simd/types.h"

INLINE Bytes load_part(const void *from, int64_t bytes)
{
    return (Bytes)_mm512_maskz_loadu_epi8(_bzhi_u64(~0ULL, (unsigned)bytes), from);
}

INLINE void store_part(void *to, Bytes value, int64_t bytes)
{
    _mm512_mask_storeu_epi8(to, _bzhi_u64(~0ULL, (unsigned)bytes), (__m512i)value);
}

INLINE Halves load_halves_part(const void *from, int64_t count)
{
    return (Halves)_mm256_maskz_loadu_epi16((__mmask16)_bzhi_u32(~0U, (unsigned)count), from);
}

INLINE void store_halves_part(void *to, Halves value, int64_t count)
{
    _mm256_mask_storeu_epi16(to, (__mmask16)_bzhi_u32(~0U, (unsigned)count), (__m256i)value);
}

INLINE Bytes select_bytes(Bytes mask, Bytes if_set, Bytes otherwise)
{
    return (mask & if_set) | (~mask & otherwise);
}

INLINE bool any_set(Bytes mask)
{
    return _mm512_test_epi32_mask((__m512i)mask, (__m512i)mask) != 0;
}

INLINE unsigned set_words(Bytes mask)
{
    return _mm512_movepi32_mask((__m512i)mask);
}

INLINE Floats greater_floats(Floats a, Floats b)
{
    return _mm512_max_ps(a, b);
}

INLINE Floats at_least(Floats value, float bound)
{
    return _mm512_max_ps(_mm512_set1_ps(bound), value);
}

INLINE Floats at_most(Floats value, float bound)
{
    return _mm512_min_ps(_mm512_set1_ps(bound), value);
}

INLINE Floats fma_floats(Floats a, Floats b, Floats c)
{
    return _mm512_fmadd_ps(a, b, c);
}

INLINE Doubles fma_doubles(Doubles a, Doubles b, Doubles c)
{
    return _mm512_fmadd_pd(a, b, c);
}

INLINE Doubles low_doubles(Floats value)
{
    return _mm512_cvtps_pd(_mm512_castps512_ps256(value));
}

INLINE Doubles high_doubles(Floats value)
{
    return _mm512_cvtps_pd(_mm512_extractf32x8_ps(value, 1));
}

INLINE Floats floats_from_doubles(Doubles low, Doubles high)
{
    return _mm512_insertf32x8(_mm512_castps256_ps512(_mm512_cvtpd_ps(low)), _mm512_cvtpd_ps(high),
                              1);
}

INLINE float sum_floats(Floats value)
{
    return _mm512_reduce_add_ps(value);
}

INLINE double sum_doubles(Doubles value)
{
    return _mm512_reduce_add_pd(value);
}

INLINE Int64s low_int64s(Int32s value)
{
    return (Int64s)_mm512_cvtepi32_epi64(_mm512_castsi512_si256((__m512i)value));
}

INLINE Int64s high_int64s(Int32s value)
{
    return (Int64s)_mm512_cvtepi32_epi64(_mm512_extracti64x4_epi64((__m512i)value, 1));
}

INLINE Uint32s widen_halves(Halves value)
{
    return (Uint32s)_mm512_cvtepu16_epi32((__m256i)value);
}

INLINE Halves top_halves(Uint32s value)
{
    return (Halves)_mm512_cvtepi32_epi16((__m512i)(value >> 16));
}

INLINE Floats floats_from_f16(Halves value)
{
    return _mm512_cvtph_ps((__m256i)value);
}

INLINE Halves f16_from_floats(Floats value)
{
    return (Halves)_mm512_maskz_cvtps_ph(0xFFFF, value, _MM_FROUND_TO_NEAREST_INT);
}

INLINE Floats max_floats(Floats a, Floats b)
{
    return _mm512_mask_max_ps(a, _mm512_cmp_ps_mask(a, a, _CMP_ORD_Q), a, b);
}

INLINE Doubles max_doubles(Doubles a, Doubles b)
{
    return _mm512_mask_max_pd(a, _mm512_cmp_pd_mask(a, a, _CMP_ORD_Q), a, b);
}

INLINE Bytes max_integers(Bytes left, Bytes right, int size, bool is_signed)
{
    __m512i a = (__m512i)left;
    __m512i b = (__m512i)right;
    switch (size) {
    case 1:
        return (Bytes)(is_signed ? _mm512_max_epi8(a, b) : _mm512_max_epu8(a, b));
    case 2:
        return (Bytes)(is_signed ? _mm512_max_epi16(a, b) : _mm512_max_epu16(a, b));
    case 4:
        return (Bytes)_mm512_max_epi32(a, b);
    default:
        return (Bytes)_mm512_max_epi64(a, b);
    }
}

/* Lane i is lane `first + i * step` of the two vectors laid end to end. `size` is at least 2. */
INLINE Bytes pick_lanes(Bytes low, Bytes high, int size, int8_t first, int8_t step)
{
    const Int64s count64 = {0, 1, 2, 3, 4, 5, 6, 7};
    const Int64s count32 = count64 * 0x0000000200000002 + 0x0000000100000000;
    const Int64s count16 = count64 * 0x0004000400040004 + 0x0003000200010000;
    __m512i a = (__m512i)low;
    __m512i b = (__m512i)high;
    switch (size) {
    case 2:
        return (Bytes)_mm512_permutex2var_epi16(a, (__m512i)((Int16s)count16 * step + first), b);
    case 4:
        return (Bytes)_mm512_permutex2var_epi32(a, (__m512i)((Int32s)count32 * step + first), b);
    default:
        return (Bytes)_mm512_permutex2var_epi64(a, (__m512i)(count64 * step + first), b);
    }
}

INLINE Pairs split_pairs(Bytes low, Bytes high, int size)
{
    if (size == 1) {
        /* Within each 16 bytes, the even ones move to the first 8. */
        const __m512i by_parity = _mm512_broadcast_i32x4(
            _mm_setr_epi8(0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15));
        low = (Bytes)_mm512_shuffle_epi8((__m512i)low, by_parity);
        high = (Bytes)_mm512_shuffle_epi8((__m512i)high, by_parity);
        size = 8;
    }
    return (Pairs){pick_lanes(low, high, size, 0, 2), pick_lanes(low, high, size, 1, 2)};
}

INLINE Bytes shift_in(Bytes previous, Bytes value, int size)
{
    if (size == 1) {
        const __m512i middle = _mm512_alignr_epi64((__m512i)value, (__m512i)previous, 6);
        return (Bytes)_mm512_alignr_epi8((__m512i)value, middle, 15);
    }
    return pick_lanes(previous, value, size, (int8_t)(VECTOR_BYTES / size - 1), 1);
}

INLINE TwoFloats interleave(Floats even, Floats odd)
{
    const Int32s low = {0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23};
    return (TwoFloats){_mm512_permutex2var_ps(even, (__m512i)low, odd),
                       _mm512_permutex2var_ps(even, (__m512i)(low + 8), odd)};
}
