/* A window's size, in the form by which a kernel divides its elements. */
#pragma once

#include <stdint.h>
#include <string.h>

/* For FLOAT, `high` is the divisor itself. For FLOAT16, x * high + x * low rounds to the same value
 * as the quotient, in half the time: the two make up the reciprocal to 35 bits, and `high` has only
 * 13, so that the first product is exact. Both are positive, which keeps the sign of a zero and an
 * infinity, or else 0 for an infinite divisor. */
typedef struct {
    float high;
    float low;
} Divisor;

static inline Divisor split_reciprocal(float divisor)
{
    const double reciprocal = 1 / (double)divisor;
    float high = (float)(reciprocal * (1 - 0x1p-20));
    uint32_t bits = 0;
    memcpy(&bits, &high, sizeof bits);
    bits &= ~(uint32_t)0x7FF;
    memcpy(&high, &bits, sizeof high);
    return (Divisor){high, (float)(reciprocal - high)};
}
