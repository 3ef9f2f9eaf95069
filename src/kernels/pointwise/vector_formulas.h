/* The formulas that networks spend their time in, on whole vectors of floats. They serve FLOAT in
 * place of NAME_formula, and the 16-bit floats without a buffer. The catalogue's generator lists
 * them. The activations are arranged so that their tails neither cancel nor overflow. */
#pragma once

#include "kernels/exponential.h"

/* The tanh form of GELU is x * sigmoid(z), with z = GELU_LINEAR * x + GELU_CUBIC * x^3. */
#define GELU_LINEAR (M_SQRT2 * M_2_SQRTPI)
#define GELU_CUBIC (GELU_LINEAR * 0.044715)

INLINE Floats add_vectors(Floats self, Floats other, Floats alpha)
{
    return fma_floats(alpha, other, self);
}

INLINE Floats sub_vectors(Floats self, Floats other, Floats alpha)
{
    return fma_floats(-alpha, other, self);
}

INLINE Floats mul_vectors(Floats self, Floats other) { return self * other; }
INLINE Floats div_vectors(Floats self, Floats other) { return self / other; }
INLINE Floats exp_vectors(Floats self) { return exp_floats(self); }
INLINE Floats tanh_vectors(Floats self) { return tanh_floats(self); }

/* factor * sigmoid(x), given e = exp(-|x|). */
INLINE Floats times_sigmoid(Floats factor, Floats x, Floats e)
{
    return select_floats(x < 0, factor * e, factor) / (1 + e);
}

INLINE Floats sigmoid_vectors(Floats self)
{
    return times_sigmoid(splat_float(1), self, exp_of_negative(-abs_floats(self)));
}

INLINE Floats silu_vectors(Floats self)
{
    return times_sigmoid(self, self, exp_of_negative(-abs_floats(self)));
}

INLINE Doubles gelu_exponent(Doubles a)
{
    return a * fma_doubles(a * a, splat_double(-GELU_CUBIC), splat_double(-GELU_LINEAR));
}

/* From 11 on, exp(-z) is 0. Before that it magnifies the rounding of z up to 90 times, so z is
 * computed in double, and rounded to float once. That costs at most 3.9e-6. */
INLINE Floats gelu_vectors(Floats self)
{
    const WideFloats a = widen(at_most(abs_floats(self), 11));
    const Floats minus_z = floats_from_doubles(gelu_exponent(a.low), gelu_exponent(a.high));
    return times_sigmoid(self, self, expand_exponential(reduce_exponential(minus_z)));
}

INLINE Floats gelu_erf_vectors(Floats self)
{
    const Floats tail = scaled_normal_tail(abs_floats(self));
    const Floats e = exp_of_negative(-0.5F * self * self);
    return select_floats(self < 0, self * tail * e, self * (1 - tail * e));
}

INLINE Floats gated_silu_vectors(Floats a, Floats b) { return silu_vectors(a) * b; }
INLINE Floats gated_gelu_vectors(Floats a, Floats b) { return gelu_vectors(a) * b; }
INLINE Floats gated_gelu_erf_vectors(Floats a, Floats b) { return gelu_erf_vectors(a) * b; }
