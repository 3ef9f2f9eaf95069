/* The helpers that simd/vector.h lists, for baseline x86-64. */
#pragma once

#include <emmintrin.h>

#include "base/half.h"
#include "simd/width16.h"

INLINE unsigned set_words(Bytes mask)
{
    return (unsigned)_mm_movemask_ps((__m128)mask);
}

INLINE Floats greater_floats(Floats a, Floats b)
{
    return _mm_max_ps(a, b);
}

INLINE Floats at_least(Floats value, float bound)
{
    return _mm_max_ps(_mm_set1_ps(bound), value);
}

INLINE Floats at_most(Floats value, float bound)
{
    return _mm_min_ps(_mm_set1_ps(bound), value);
}

INLINE Floats fma_floats(Floats a, Floats b, Floats c)
{
    return a * b + c;
}

INLINE Doubles fma_doubles(Doubles a, Doubles b, Doubles c)
{
    return a * b + c;
}

INLINE Doubles low_doubles(Floats value)
{
    return _mm_cvtps_pd(value);
}

INLINE Doubles high_doubles(Floats value)
{
    return _mm_cvtps_pd(_mm_movehl_ps(value, value));
}

INLINE Floats floats_from_doubles(Doubles low, Doubles high)
{
    return _mm_movelh_ps(_mm_cvtpd_ps(low), _mm_cvtpd_ps(high));
}

INLINE Int64s low_int64s(Int32s value)
{
    return (Int64s)_mm_unpacklo_epi32((__m128i)value, (__m128i)(value >> 31));
}

INLINE Int64s high_int64s(Int32s value)
{
    return (Int64s)_mm_unpackhi_epi32((__m128i)value, (__m128i)(value >> 31));
}

INLINE Uint32s widen_halves(Halves value)
{
    return (Uint32s)_mm_unpacklo_epi16(_mm_cvtsi64_si128((int64_t)value), _mm_setzero_si128());
}

INLINE Halves top_halves(Uint32s value)
{
    __m128i tops = (__m128i)((Int32s)value >> 16);
    return (Halves)_mm_cvtsi128_si64(_mm_packs_epi32(tops, tops));
}

/* Branch-free versions of the conversions in base/half.h. */
INLINE Floats floats_from_f16(Halves value)
{
    Uint32s half = widen_halves(value);
    Int32s bits = (Int32s)((half & 0x7FFF) << F16_DROPPED_BITS) + F16_REBIAS;
    Floats subnormal = _mm_cvtepi32_ps((__m128i)(half & 0x3FF)) * 0x1p-24F;
    bits |= (bits >= F16_OVERFLOW) & FLOAT_INFINITY_BITS;
    Bytes magnitude =
        select_bytes((Bytes)(bits < F16_SMALLEST_NORMAL), (Bytes)subnormal, (Bytes)bits);
    return (Floats)((Uint32s)magnitude | (half & 0x8000) << 16);
}

INLINE Halves f16_from_floats(Floats value)
{
    Int32s bits = (Int32s)value & 0x7FFFFFFF;
    Uint32s normal =
        ((Uint32s)bits - F16_REBIAS + 0xFFF + ((Uint32s)bits >> F16_DROPPED_BITS & 1)) >>
        F16_DROPPED_BITS;
    Int32s subnormal = (Int32s)((Floats)bits + 0.5F) - (int32_t)float_bits(0.5F);
    Int32s special = 0x7C00 | ((bits > FLOAT_INFINITY_BITS) & 0x200);
    Bytes half = select_bytes((Bytes)(bits < F16_SMALLEST_NORMAL), (Bytes)subnormal, (Bytes)normal);
    half = select_bytes((Bytes)(bits >= F16_OVERFLOW), (Bytes)special, half);
    return top_halves((Uint32s)half << 16 | ((Uint32s)value & 0x80000000));
}

/* MAXPS returns `b` if either is NaN. For a NaN in `a` we set every bit, which is a NaN too. */
INLINE Floats max_floats(Floats a, Floats b)
{
    return _mm_or_ps(_mm_max_ps(a, b), _mm_cmpunord_ps(a, a));
}

INLINE Doubles max_doubles(Doubles a, Doubles b)
{
    return _mm_or_pd(_mm_max_pd(a, b), _mm_cmpunord_pd(a, a));
}

INLINE Bytes max_integers(Bytes left, Bytes right, int size, bool is_signed)
{
    __m128i a = (__m128i)left;
    __m128i b = (__m128i)right;
    switch (size) {
    case 1:
        return is_signed ? select_bytes(left > right, left, right) : (Bytes)_mm_max_epu8(a, b);
    case 2:
        return (Bytes)(is_signed ? _mm_max_epi16(a, b) : _mm_add_epi16(_mm_subs_epu16(a, b), b));
    case 4:
        return select_bytes((Bytes)((Int32s)a > (Int32s)b), left, right);
    default:
        return select_bytes((Bytes)((Int64s)a > (Int64s)b), left, right);
    }
}

INLINE Pairs split_pairs(Bytes low, Bytes high, int size)
{
    __m128i a = (__m128i)low;
    __m128i b = (__m128i)high;
    switch (size) {
    case 1:
        return (Pairs){
            (Bytes)_mm_packus_epi16((__m128i)((Uint16s)a & 0xFF), (__m128i)((Uint16s)b & 0xFF)),
            (Bytes)_mm_packus_epi16(_mm_srli_epi16(a, 8), _mm_srli_epi16(b, 8))};
    case 2:
        return (Pairs){(Bytes)_mm_packs_epi32(_mm_srai_epi32(_mm_slli_epi32(a, 16), 16),
                                              _mm_srai_epi32(_mm_slli_epi32(b, 16), 16)),
                       (Bytes)_mm_packs_epi32(_mm_srai_epi32(a, 16), _mm_srai_epi32(b, 16))};
    case 4:
        return (Pairs){(Bytes)_mm_shuffle_ps((__m128)a, (__m128)b, _MM_SHUFFLE(2, 0, 2, 0)),
                       (Bytes)_mm_shuffle_ps((__m128)a, (__m128)b, _MM_SHUFFLE(3, 1, 3, 1))};
    default:
        return (Pairs){(Bytes)_mm_unpacklo_epi64(a, b), (Bytes)_mm_unpackhi_epi64(a, b)};
    }
}

INLINE Bytes shift_in(Bytes previous, Bytes value, int size)
{
    __m128i a = (__m128i)previous;
    __m128i b = (__m128i)value;
    switch (size) {
    case 1:
        return (Bytes)(_mm_srli_si128(a, 15) | _mm_slli_si128(b, 1));
    case 2:
        return (Bytes)(_mm_srli_si128(a, 14) | _mm_slli_si128(b, 2));
    case 4:
        return (Bytes)(_mm_srli_si128(a, 12) | _mm_slli_si128(b, 4));
    default:
        return (Bytes)(_mm_srli_si128(a, 8) | _mm_slli_si128(b, 8));
    }
}

INLINE TwoFloats interleave(Floats even, Floats odd)
{
    return (TwoFloats){_mm_unpacklo_ps(even, odd), _mm_unpackhi_ps(even, odd)};
}
