/* The formulas of the smooth activations and their gradients. Each is arranged so that its tails
 * neither cancel nor overflow. */
#pragma once

#include "kernels/pointwise/comparisons.h"
#include "kernels/pointwise/elementary.h"
#include "kernels/pointwise/vector_formulas.h"

INLINE Scalar sigmoid_formula(Scalar self)
{
    const Scalar e = exp(-fabs(self));
    return (self < 0 ? e : 1) / (1 + e);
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
