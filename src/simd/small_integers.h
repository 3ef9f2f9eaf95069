/* Loads of as many 8-bit or 4-bit signed integers as Int32s has lanes. */
#pragma once

#include "simd/vector.h"

INLINE Int32s load_int8s(const void *from)
{
#if VECTOR_BYTES == 64
    return (Int32s)_mm512_cvtepi8_epi32(_mm_loadu_si128(from));
#elif VECTOR_BYTES == 32
    return (Int32s)_mm256_cvtepi8_epi32(_mm_loadl_epi64(from));
#else
    const int8_t *bytes = from;
    return (Int32s){bytes[0], bytes[1], bytes[2], bytes[3]};
#endif
}

/* The even elements are the low halves of the bytes. */
INLINE Int32s load_int4s(const void *from)
{
#if VECTOR_BYTES == 64
    const Uint64s pairs = (Uint64s)_mm512_cvtepu8_epi64(_mm_loadl_epi64(from));
#elif VECTOR_BYTES == 32
    const Uint64s pairs = (Uint64s)_mm256_cvtepu8_epi64(_mm_loadu_si32(from));
#else
    const uint8_t *bytes = from;
    const Uint64s pairs = {bytes[0], bytes[1]};
#endif
    /* Each element goes to the top of its lane, from where a shift extends its sign. */
    return (Int32s)(pairs << 28 | pairs << 56) >> 28;
}
