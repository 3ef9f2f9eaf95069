/* Scalar conversions between float and the 16-bit floats. Narrowing rounds to nearest, ties to
 * even, and keeps infinities and NaN. */
#pragma once

#include <math.h>
#include <stdint.h>
#include <string.h>

static inline uint32_t float_bits(float value)
{
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline float float_from_bits(uint32_t bits)
{
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* The 16-bit floats are reached through float. To round only once, the steps before the last round
 * to odd: they truncate, and set the lowest bit if anything was lost. */
static inline float odd_from_double(double x)
{
    const float nearest = (float)x;
    const uint32_t truncated = float_bits(nearest) - (fabs((double)nearest) > fabs(x));
    return float_from_bits(truncated | (nearest != x));
}

enum {
    FLOAT_INFINITY_BITS = 0x7F800000,
    F16_DROPPED_BITS = 13,
    F16_REBIAS = (127 - 15) << 23,
    /* As float bits: the smallest normal half, and the power of two past the largest. */
    F16_SMALLEST_NORMAL = (127 - 14) << 23,
    F16_OVERFLOW = (127 + 16) << 23,
};

static inline float f16_to_float(uint16_t half)
{
    uint32_t bits = ((half & 0x7FFFU) << F16_DROPPED_BITS) + F16_REBIAS;
    if (bits >= F16_OVERFLOW) {
        bits |= FLOAT_INFINITY_BITS;
    } else if (bits < F16_SMALLEST_NORMAL) {
        bits = float_bits((float)(half & 0x3FF) * 0x1p-24F);
    }
    return float_from_bits(bits | (half & 0x8000U) << 16);
}

static inline uint16_t f16_from_float(float value)
{
    uint32_t bits = float_bits(value) & 0x7FFFFFFF;
    uint32_t half = 0;
    if (bits >= F16_OVERFLOW) {
        half = bits > FLOAT_INFINITY_BITS ? 0x7E00 : 0x7C00;
    } else if (bits < F16_SMALLEST_NORMAL) {
        /* The last place of 0.5 is that of a subnormal half, so the addition does the rounding. */
        half = float_bits(float_from_bits(bits) + 0.5F) - float_bits(0.5F);
    } else {
        half = (bits - F16_REBIAS + 0xFFF + (bits >> F16_DROPPED_BITS & 1)) >> F16_DROPPED_BITS;
    }
    return (uint16_t)(half | (float_bits(value) >> 16 & 0x8000));
}

static inline float bf16_to_float(uint16_t half)
{
    return float_from_bits((uint32_t)half << 16);
}

static inline uint16_t bf16_from_float(float value)
{
    const uint32_t bits = float_bits(value);
    if ((bits & 0x7FFFFFFF) > FLOAT_INFINITY_BITS) {
        return (uint16_t)(bits >> 16 | 0x40);
    }
    return (uint16_t)((bits + 0x7FFF + (bits >> 16 & 1)) >> 16);
}
