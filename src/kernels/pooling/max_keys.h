/* Comparison keys for max pooling. A key is an element in a form whose maximum is cheap and
 * propagates NaN. Most dtypes are their own keys; 16-bit floats map one to one to int16. */
#pragma once

#include "kernels/element.h"

#if defined(ELEMENT_FLOAT16) || defined(ELEMENT_BF16)
#ifdef ELEMENT_FLOAT16
enum { NEGATIVE_NANS = 0x3FF };
#else
enum { NEGATIVE_NANS = 0x7F };
#endif

/* Inverting the magnitude bits of negative floats makes them all sort as signed integers:
 *
 *     -NaNs < -inf < ... < -0 < +0 < ... < +inf < +NaNs
 *
 * Subtracting the number of negative NaNs then wraps those round to the top, so every NaN wins. */
INLINE Bytes flip_negatives(Bytes value)
{
    return value ^ (Bytes)(((Int16s)value >> 15) & 0x7FFF);
}

INLINE Bytes to_keys(Bytes elements)
{
    return (Bytes)((Uint16s)flip_negatives(elements) - NEGATIVE_NANS);
}

INLINE Bytes from_keys(Bytes keys)
{
    return flip_negatives((Bytes)((Uint16s)keys + NEGATIVE_NANS));
}
#else
INLINE Bytes to_keys(Bytes elements)
{
    return elements;
}

INLINE Bytes from_keys(Bytes keys)
{
    return keys;
}
#endif

INLINE Bytes max_keys(Bytes a, Bytes b)
{
#if defined(ELEMENT_FLOAT)
    return (Bytes)max_floats((Floats)a, (Floats)b);
#elif defined(ELEMENT_DOUBLE)
    return (Bytes)max_doubles((Doubles)a, (Doubles)b);
#else
    return max_integers(a, b, ELEMENT_SIZE, LOWEST_KEY != 0);
#endif
}

/* The identity of max_keys, which stands for padding. */
INLINE Bytes lowest_keys(void)
{
    return (Bytes)((Elements){0} + (Scalar)LOWEST_KEY);
}

/* Keeps the first `bytes`, and pads the rest. */
INLINE Bytes first_keys(Bytes keys, int64_t bytes)
{
    return select_bytes(first_bytes(bytes), keys, lowest_keys());
}
