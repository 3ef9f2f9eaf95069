/* The helpers that SSE2 and NEON share. */
#pragma once

#define VECTOR_BYTES 16
#include "simd/pieces.h"

INLINE Bytes load_part(const void *from, int64_t bytes)
{
    return (Bytes)load_pieces(from, bytes);
}

INLINE void store_part(void *to, Bytes value, int64_t bytes)
{
    store_pieces(to, (TwoWords)value, bytes);
}

INLINE Halves load_halves_part(const void *from, int64_t count)
{
    return (Halves)load_pieces(from, 2 * count)[0];
}

INLINE void store_halves_part(void *to, Halves value, int64_t count)
{
    store_pieces(to, (TwoWords){(uint64_t)value, 0}, 2 * count);
}

INLINE Bytes select_bytes(Bytes mask, Bytes if_set, Bytes otherwise)
{
    return (mask & if_set) | (~mask & otherwise);
}

INLINE bool any_set(Bytes mask)
{
    return (((Uint64s)mask)[0] | ((Uint64s)mask)[1]) != 0;
}

INLINE float sum_floats(Floats value)
{
    return (value[0] + value[2]) + (value[1] + value[3]);
}

INLINE double sum_doubles(Doubles value)
{
    return value[0] + value[1];
}
