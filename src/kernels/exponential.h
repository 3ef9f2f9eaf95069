/* Exponentials of vectors of floats.
 *
 * With x = n ln 2 + r and |r| <= ln 2 / 2, e^x is 2^n e^r. The polynomials are minimax fits of the
 * relative error, which is given before float's own rounding. */
#pragma once

#include <math.h>

#include "base/arith.h"
#include "simd/vector.h"

/* Beyond these, e^x is 0 or infinity. */
#define LEAST_EXPONENT (-105.0F)
#define MOST_EXPONENT 89.0F

/* The highest coefficient comes first. */
INLINE Floats polynomial(Floats x, const float *coefficients, int count)
{
    Floats sum = splat_float(coefficients[0]);
    for (int i = 1; i < count; i++) {
        sum = fma_floats(sum, x, splat_float(coefficients[i]));
    }
    return sum;
}

typedef struct {
    Floats n;
    Floats r;
} Exponential;

/* For |x| < 170. */
INLINE Exponential reduce_exponential(Floats x)
{
    const Floats n =
        fma_floats(x, splat_float((float)M_LOG2E), splat_float(FLOAT_ROUNDER)) - FLOAT_ROUNDER;
    /* ln 2 in two parts, the first so short that its product with n is exact. */
    const float ln2_high = 0x1.62e4p-1F;
    const Floats r = fma_floats(n, splat_float(-ln2_high), x);
    return (Exponential){n, fma_floats(n, splat_float((float)(ln2_high - M_LN2)), r)};
}

/* (e^r - 1) / r. Error: 1.4e-8. */
INLINE Floats expm1_over(Floats r)
{
    const float fit[] = {0.00138825177F, 0.00836653855F, 0.0416672004F,
                         0.166665435F,   0.499999982F,   1};
    return polynomial(r, fit, COUNT_OF(fit));
}

INLINE Floats expand_exponential(Exponential e)
{
    return scale_floats(fma_floats(expm1_over(e.r), e.r, splat_float(1)), e.n);
}

/* For x <= 0. */
INLINE Floats exp_of_negative(Floats x)
{
    return expand_exponential(reduce_exponential(at_least(x, LEAST_EXPONENT)));
}

/* exp(x) * 2^shift, for x <= 0. Where that is well below the normal floats, the bits of the power
 * of 2 are all zero. So masked terms give 0 without an underflow, which processors are slow at.
 * This is faster than exp_of_negative, but its error grows with abs(x), to 5e-6. */
INLINE Floats shifted_exp(Floats x, int shift)
{
    const float bias = (float)(127 + shift);
    x = at_least(x, -bias * (float)M_LN2);
    const Floats exponent =
        fma_floats(x, splat_float((float)M_LOG2E), splat_float(FLOAT_ROUNDER + bias));
    const Floats r = fma_floats(exponent - (FLOAT_ROUNDER + bias), splat_float((float)-M_LN2), x);
    /* e^r, with a relative error of 1e-7. */
    const float fit[] = {0.00829028338F, 0.0418980978F, 0.166676372F,
                         0.499991477F,   0.999999702F,  1};
    return polynomial(r, fit, COUNT_OF(fit)) * (Floats)((Uint32s)exponent << 23);
}

INLINE Floats exp_floats(Floats x)
{
    return exp_of_negative(at_most(x, MOST_EXPONENT));
}

INLINE Floats tanh_floats(Floats x)
{
    /* From 10 on, the result is 1. */
    const Exponential e = reduce_exponential(-2 * at_most(abs_floats(x), 10));
    const Floats scale = scale_floats(splat_float(1), e.n);
    const Floats expm1_2x = fma_floats(scale, expm1_over(e.r) * e.r, scale - 1);
    const Floats size = abs_floats(expm1_2x / (expm1_2x + 2));
    return (Floats)((Int32s)size | ((Int32s)x & INT32_MIN));
}

/* The normal distribution's tail from a >= 0 on, divided by exp(-a^2 / 2). Error: 2.1e-7 up to
 * 14.5, beyond which the tail is 0 in float. */
INLINE Floats scaled_normal_tail(Floats a)
{
    const float fit[] = {0.0353279044F, -0.135801485F, 0.140355246F, -0.00452068544F,
                         0.105400673F,  0.10967282F,   0.124903281F, 0.12466235F};
    const Floats t = 1 / fma_floats(a, splat_float(0.3125F), splat_float(1));
    return polynomial(t, fit, COUNT_OF(fit)) * t;
}
