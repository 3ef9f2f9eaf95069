/* Vectors of the instruction set being compiled for. Each set's header has the same helpers:
 *
 *   load_part, store_part        from 1 byte up to a vector, touching no others; loads zero-fill
 *   load_halves_part, store_halves_part    the same, counting 16-bit values
 *   select_bytes                 one of two values in each lane, by a comparison's mask
 *   any_set                      whether a comparison held in any lane
 *   set_words                    a bit for each 32-bit lane in which it held
 *   greater_floats               the maximum in one instruction; either value if one is NaN
 *   at_least, at_most            clamp floats, and keep NaN
 *   fma_floats, fma_doubles      a * b + c, fused where the set can
 *   low_doubles, high_doubles, floats_from_doubles, low_int64s, high_int64s
 *   sum_floats, sum_doubles      across the lanes
 *   widen_halves, top_halves     16 bits to 32; the upper 16 bits of 32
 *   floats_from_f16, f16_from_floats
 *   max_floats, max_doubles      NaN if either is
 *   max_integers                 of lanes of `size` bytes, unsigned only up to 2
 *   split_pairs                  the even and the odd lanes of two vectors laid end to end
 *   shift_in                     the last lane of `previous`, then all but the last of `value`
 *   interleave                   the reverse of split_pairs, for floats
 */
#pragma once

#if defined(__AVX512BW__)
#include "simd/avx512.h"
#elif defined(__AVX2__)
#include "simd/avx2.h"
#elif defined(__x86_64__)
#include "simd/sse2.h"
#else
#include "simd/neon.h"
#endif

/* A mask of the first `bytes`, from none to all. */
INLINE Bytes first_bytes(int64_t bytes)
{
    static const int64_t ones_then_zeros[16] = {-1, -1, -1, -1, -1, -1, -1, -1};
    return load_bytes((const char *)&ones_then_zeros[8] - bytes);
}

/* A mask of the first `count` lanes of 32 bits. */
INLINE Int32s first_words(int64_t count)
{
    static const int32_t lanes[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return (Int32s)load_bytes(lanes) < (int32_t)count;
}

/* 0, 1, 2 and so on, in lanes of `size` bytes, which is 4 or 8. */
INLINE Bytes lane_numbers(int size)
{
    Uint32s words;
    Uint64s longs;
    for (int lane = 0; lane < FLOAT_LANES; lane++) {
        words[lane] = (uint32_t)lane;
    }
    for (int lane = 0; lane < DOUBLE_LANES; lane++) {
        longs[lane] = (uint64_t)lane;
    }
    return size == 4 ? (Bytes)words : (Bytes)longs;
}

/* Subtracting +0 changes nothing, not even -0, so these compile to a broadcast. */
INLINE Floats splat_float(float value)
{
    return value - (Floats){0};
}

INLINE Doubles splat_double(double value)
{
    return value - (Doubles){0};
}

INLINE Floats abs_floats(Floats value)
{
    return (Floats)((Int32s)value & INT32_MAX);
}

INLINE Floats select_floats(Int32s mask, Floats if_set, Floats otherwise)
{
    return (Floats)select_bytes((Bytes)mask, (Bytes)if_set, (Bytes)otherwise);
}

/* Lane i is the sum of the lanes of vectors[i]. May overwrite the FLOAT_LANES vectors. */
INLINE Floats sum_each_vector(Floats *vectors)
{
#if VECTOR_BYTES == 32
    /* Shuffles between the halves of a vector are slow, so they come last. */
    const __m256 low = _mm256_hadd_ps(_mm256_hadd_ps(vectors[0], vectors[1]),
                                      _mm256_hadd_ps(vectors[2], vectors[3]));
    const __m256 high = _mm256_hadd_ps(_mm256_hadd_ps(vectors[4], vectors[5]),
                                       _mm256_hadd_ps(vectors[6], vectors[7]));
    return _mm256_blend_ps(low, high, 0xF0) + _mm256_permute2f128_ps(low, high, 0x21);
#else
#pragma GCC unroll 4
    for (int count = FLOAT_LANES / 2; count > 0; count /= 2) {
        for (int64_t i = 0; i < count; i++) {
            const Pairs pairs = split_pairs((Bytes)vectors[2 * i], (Bytes)vectors[2 * i + 1], 4);
            vectors[i] = (Floats)pairs.even + (Floats)pairs.odd;
        }
    }
    return vectors[0];
#endif
}

/* Adding this rounds a float to an integer, which the low bits of the sum then hold. */
#define FLOAT_ROUNDER 0x1.8p23F

/* value * 2^n, for a whole n within 250 of zero. The result may overflow or be subnormal. */
INLINE Floats scale_floats(Floats value, Floats n)
{
#if VECTOR_BYTES == 64
    return _mm512_scalef_ps(value, n);
#else
    const Uint32s two_exponents = (Uint32s)(n + (FLOAT_ROUNDER + 2 * 127));
    const Uint32s first = two_exponents >> 1;
    return value * (Floats)(first << 23) * (Floats)((two_exponents - first) << 23);
#endif
}

INLINE Floats floats_from_bf16(Halves value)
{
    return (Floats)(widen_halves(value) << 16);
}

/* Rounds to nearest even. NaNs are made quiet instead, as rounding could carry out of one. */
INLINE Halves bf16_from_floats(Floats value)
{
    Uint32s bits = (Uint32s)value;
    Uint32s rounded = bits + 0x7FFF + (bits >> 16 & 1);
    return top_halves(
        (Uint32s)select_bytes((Bytes)(value == value), (Bytes)rounded, (Bytes)(bits | 0x400000)));
}

/* A Floats widened to double, as the accumulator of long sums. */
typedef struct {
    Doubles low;
    Doubles high;
} WideFloats;

INLINE WideFloats widen(Floats value)
{
    return (WideFloats){low_doubles(value), high_doubles(value)};
}

INLINE Floats narrow(WideFloats value)
{
    return floats_from_doubles(value.low, value.high);
}

INLINE WideFloats add_wide(WideFloats a, WideFloats b)
{
    return (WideFloats){a.low + b.low, a.high + b.high};
}

INLINE WideFloats fma_wide(WideFloats a, WideFloats b, WideFloats c)
{
    return (WideFloats){fma_doubles(a.low, b.low, c.low), fma_doubles(a.high, b.high, c.high)};
}

INLINE double sum_wide(WideFloats value)
{
    return sum_doubles(value.low + value.high);
}

INLINE WideFloats load_wide(const double *from)
{
    return (WideFloats){(Doubles)load_bytes(from), (Doubles)load_bytes(from + DOUBLE_LANES)};
}

INLINE void store_wide(double *to, WideFloats value)
{
    store_bytes(to, (Bytes)value.low);
    store_bytes(to + DOUBLE_LANES, (Bytes)value.high);
}

/* Zeros every lane from `count` on. */
INLINE Floats first_floats(Floats value, int64_t count)
{
    return count >= FLOAT_LANES
               ? value
               : (Floats)((Bytes)value & first_bytes(count * (int64_t)sizeof(float)));
}

/* These move a whole vector, or only `bytes` if that is less. */
INLINE Bytes load_within(const void *from, int64_t bytes)
{
    return __builtin_expect(bytes >= VECTOR_BYTES, 1) ? load_bytes(from) : load_part(from, bytes);
}

INLINE void store_within(void *to, Bytes value, int64_t bytes)
{
    if (__builtin_expect(bytes >= VECTOR_BYTES, 1)) {
        store_bytes(to, value);
    } else {
        store_part(to, value, bytes);
    }
}

INLINE Floats load_floats(const void *from, int64_t count)
{
    return (Floats)load_within(from, count * (int64_t)sizeof(float));
}

INLINE void store_floats(void *to, Floats value, int64_t count)
{
    store_within(to, (Bytes)value, count * (int64_t)sizeof(float));
}
