/* The formulas of the smooth activations and their gradients. Each is arranged so that its tails
 * neither cancel nor overflow. */
#pragma once

#include "kernels/pointwise/comparisons.h"
#include "kernels/pointwise/elementary.h"

/* factor * sigmoid(x), given e = exp(-|x|). */
INLINE Scalar times_sigmoid(Scalar factor, Scalar x, Scalar e)
{
    return factor * (x < 0 ? e : 1) / (1 + e);
}

INLINE Scalar exp_of_minus_abs(Scalar x)
{
#ifdef ELEMENT_FLOAT
    return exp_of_negative(-fabs(x));
#else
    return exp(-fabs(x));
#endif
}

INLINE Scalar sigmoid_formula(Scalar self)
{
    return times_sigmoid(1, self, exp_of_minus_abs(self));
}
INLINE Scalar silu_formula(Scalar self)
{
    return times_sigmoid(self, self, exp_of_minus_abs(self));
}
INLINE Scalar hardsigmoid_formula(Scalar self) { return relu6_formula(self + 3) / 6; }
INLINE Scalar hardswish_formula(Scalar self) { return self * hardsigmoid_formula(self); }

INLINE Scalar leaky_relu_formula(Scalar self, Scalar slope)
{
    return self > 0 ? self : self * slope;
}

INLINE Scalar elu_formula(Scalar self, Scalar alpha, Scalar scale, Scalar input_scale)
{
    return self > 0 ? scale * self
                    : (Scalar)((double)scale * alpha * expm1((double)self * input_scale));
}

/* In double, where a part of the product cannot overflow before the whole does. */
INLINE Scalar sigmoid_backward_formula(Scalar gradient, Scalar output)
{
    return (Scalar)(gradient * (1.0 - output) * output);
}

INLINE Scalar tanh_backward_formula(Scalar gradient, Scalar output)
{
    return (Scalar)(gradient * (1.0 - output) * (1.0 + output));
}

#ifdef ELEMENT_FLOAT

/* The tanh form of GELU is x * sigmoid(z), with z = GELU_LINEAR * x + GELU_CUBIC * x^3. */
#define GELU_LINEAR (M_SQRT2 * M_2_SQRTPI)
#define GELU_CUBIC (GELU_LINEAR * 0.044715)

/* From 11 on, exp(-z) is 0. Before that it magnifies the rounding of z up to 90 times, so z is
 * computed in double. */
INLINE Scalar gelu_formula(Scalar self)
{
    const double a = at_most(fabs(self), 11);
    const double minus_z = a * (-GELU_LINEAR - GELU_CUBIC * (a * a));
    const float head = (float)minus_z;
    const float e = expand_exponential(reduce_exponential(head, (float)(minus_z - head)));
    return times_sigmoid(self, self, e);
}

INLINE Scalar gelu_erf_formula(Scalar self)
{
    const float a = fabs(self);
    const float tail = scaled_normal_tail(a);
    const float e = exp_of_negative(-0.5F * a * a);
    return self < 0 ? self * tail * e : self * (1 - tail * e);
}

INLINE Scalar softplus_formula(Scalar self, Scalar beta, Scalar threshold)
{
    const double z = (double)self * beta;
    return z > threshold ? self : (Scalar)((fmax(z, 0) + log1p(exp(-fabs(z)))) / beta);
}

/* The derivative of x * sigmoid(z), where z has this slope at x. It crosses zero, so it needs
 * double. */
INLINE double gated_slope(double x, double z, double slope)
{
    const double e = exp(-fabs(z));
    return (z < 0 ? e : 1) * (1 + x * slope * (z < 0 ? 1 : e) / (1 + e)) / (1 + e);
}

INLINE Scalar silu_backward_formula(Scalar gradient, Scalar self)
{
    return (Scalar)(gradient * gated_slope(self, self, 1));
}

INLINE Scalar gelu_backward_formula(Scalar gradient, Scalar self)
{
    const double cubic = GELU_CUBIC * self * self;
    return (Scalar)(gradient *
                    gated_slope(self, self * (GELU_LINEAR + cubic), GELU_LINEAR + 3 * cubic));
}

#endif
