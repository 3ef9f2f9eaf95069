/* Exponentials in float. They have no branch and no call, so a loop over them vectorizes.
 *
 * With x = n ln 2 + r and |r| <= ln 2 / 2, e^x is 2^n e^r. The polynomials are minimax fits of the
 * relative error, which is given before float's own rounding. */
#pragma once

#include <math.h>

#include "base/half.h"
#include "simd/vector.h"

/* a * b + c, with one rounding where the processor can do that. */
INLINE float fused(float a, float b, float c)
{
#if defined(__FMA__) || defined(__aarch64__)
    return fmaf(a, b, c);
#else
    return a * b + c;
#endif
}

/* These two keep NaN. */
INLINE float at_least(float x, float bound)
{
    return bound > x ? bound : x;
}

INLINE float at_most(float x, float bound)
{
    return bound < x ? bound : x;
}

/* Beyond these, e^x is 0 or infinity. */
#define LEAST_EXPONENT (-105.0F)
#define MOST_EXPONENT 89.0F

typedef struct {
    int32_t n;
    float expm1_r;
} Exponential;

/* Of x + tail, where |x| < 170 and `tail` is what rounding took from x. */
INLINE Exponential reduce_exponential(float x, float tail)
{
    /* Adding this rounds to an integer, which the low bits of the sum then hold. */
    const float rounder = 0x1.8p23F;
    const float shifted = fused(x, (float)M_LOG2E, rounder);
    const float n = shifted - rounder;
    /* ln 2 in two parts, the first so short that its product with n is exact. */
    const float ln2_high = 0x1.62e4p-1F;
    const float r = fused(n, -ln2_high, x) + fused(n, (float)(ln2_high - M_LN2), tail);

    float p = 0.00138825177F; /* (e^r - 1 - r) / r^2, for an error of 1.4e-8 in e^r - 1 */
    p = fused(p, r, 0.00836653855F);
    p = fused(p, r, 0.0416672004F);
    p = fused(p, r, 0.166665435F);
    p = fused(p, r, 0.499999982F);
    return (Exponential){(int32_t)(float_bits(shifted) - float_bits(rounder)), fused(p, r * r, r)};
}

/* For -126 <= n <= 127. */
INLINE float power_of_two(int32_t n)
{
    return float_from_bits((uint32_t)(n + 127) << 23);
}

/* 2^n comes in two factors, so that the result may overflow or be subnormal. */
INLINE float expand_exponential(Exponential e)
{
    const int32_t half = e.n >> 1;
    return (e.expm1_r + 1) * power_of_two(half) * power_of_two(e.n - half);
}

/* For x <= 0. */
INLINE float exp_of_negative(float x)
{
    return expand_exponential(reduce_exponential(at_least(x, LEAST_EXPONENT), 0));
}

INLINE float exp_float(float x)
{
    return exp_of_negative(at_most(x, MOST_EXPONENT));
}

INLINE float tanh_float(float x)
{
    /* From 10 on, the result is 1. */
    const Exponential e = reduce_exponential(-2 * at_most(fabsf(x), 10), 0);
    const float scale = power_of_two(e.n);
    const float expm1_2x = fused(scale, e.expm1_r, scale - 1);
    return copysignf(expm1_2x / (expm1_2x + 2), x);
}

/* The normal distribution's tail from a >= 0 on, divided by exp(-a^2 / 2). Error: 2.1e-7 up to
 * 14.5, beyond which the tail is 0 in float. */
INLINE float scaled_normal_tail(float a)
{
    const float t = 1 / fused(a, 0.3125F, 1);
    float p = 0.0353279044F;
    p = fused(p, t, -0.135801485F);
    p = fused(p, t, 0.140355246F);
    p = fused(p, t, -0.00452068544F);
    p = fused(p, t, 0.105400673F);
    p = fused(p, t, 0.10967282F);
    p = fused(p, t, 0.124903281F);
    p = fused(p, t, 0.12466235F);
    return p * t;
}
