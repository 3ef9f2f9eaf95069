/* Max pooling compares keys: a form of the element with a cheap maximum, in which NaN wins. Most
 * dtypes are their own keys. 16-bit floats map, one to one, to 16-bit integers. */
#pragma once

#include "base/arith.h"
#include "kernels/element.h"

#if defined(ELEMENT_FLOAT16) || defined(ELEMENT_BF16)
#ifdef ELEMENT_FLOAT16
enum { NEGATIVE_NANS = 0x3FF };
#else
enum { NEGATIVE_NANS = 0x7F };
#endif

/* Flipping the magnitudes of negative values puts all in order, with the negative NaNs lowest.
 * Subtracting their number then wraps them round to the top. */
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

/* What padding holds: it loses to every element, or equals it. */
INLINE Bytes lowest_keys(void)
{
    return (Bytes)((Elements){0} + (Scalar)LOWEST_KEY);
}

INLINE Bytes first_keys(Bytes keys, int64_t bytes)
{
    return select_bytes(first_bytes(bytes), keys, lowest_keys());
}
