/* The formulas of roots, exponentials, logarithms and trigonometry. Most are libm's. */
#pragma once

#include "kernels/pointwise/arithmetic.h"

INLINE Scalar exp_formula(Scalar self) { return exp(self); }
INLINE Scalar tanh_formula(Scalar self) { return tanh(self); }
INLINE Scalar sqrt_formula(Scalar self) { return sqrt(self); }

INLINE Scalar scaled_exp_formula(Scalar self, Scalar scale, Scalar shift)
{
    return exp(multiply_add(scale, self, shift));
}

#ifdef ELEMENT_IS_REAL

INLINE Scalar reciprocal_formula(Scalar self) { return 1 / self; }
INLINE Scalar rsqrt_formula(Scalar self) { return 1 / sqrt(self); }
INLINE Scalar exp2_formula(Scalar self) { return exp2(self); }
INLINE Scalar expm1_formula(Scalar self) { return expm1(self); }
INLINE Scalar log_formula(Scalar self) { return log(self); }
INLINE Scalar log2_formula(Scalar self) { return log2(self); }
INLINE Scalar log10_formula(Scalar self) { return log10(self); }
INLINE Scalar log1p_formula(Scalar self) { return log1p(self); }
INLINE Scalar sin_formula(Scalar self) { return sin(self); }
INLINE Scalar cos_formula(Scalar self) { return cos(self); }
INLINE Scalar tan_formula(Scalar self) { return tan(self); }
INLINE Scalar asin_formula(Scalar self) { return asin(self); }
INLINE Scalar acos_formula(Scalar self) { return acos(self); }
INLINE Scalar atan_formula(Scalar self) { return atan(self); }
INLINE Scalar sinh_formula(Scalar self) { return sinh(self); }
INLINE Scalar cosh_formula(Scalar self) { return cosh(self); }
INLINE Scalar asinh_formula(Scalar self) { return asinh(self); }
INLINE Scalar acosh_formula(Scalar self) { return acosh(self); }
INLINE Scalar atanh_formula(Scalar self) { return atanh(self); }
INLINE Scalar atan2_formula(Scalar self, Scalar other) { return atan2(self, other); }

INLINE Scalar scaled_log_formula(Scalar self, Scalar scale, Scalar shift, Scalar log_of_base)
{
    return log(multiply_add(scale, self, shift)) / log_of_base;
}

/* Whole multiples of pi leave before the product is rounded, so the zeros are exact. */
INLINE Scalar sinc_formula(Scalar self)
{
    const double nearest = rint((double)self);
    const double sine = sin(M_PI * (self - nearest));
    return self == 0 ? 1 : (Scalar)((fmod(nearest, 2) == 0 ? sine : -sine) / (M_PI * self));
}

/* In double, as the sum may cancel. */
INLINE Scalar log_add_exp_in_base(double a, double b, double log_of_base)
{
    const double gap = a == b ? 0 : fabs(a - b); /* also for equal infinities */
    return (Scalar)(fmax(a, b) + log1p(exp(-gap * log_of_base)) / log_of_base);
}

INLINE Scalar log_add_exp_formula(Scalar self, Scalar other)
{
    return log_add_exp_in_base(self, other, 1);
}

INLINE Scalar log_add_exp2_formula(Scalar self, Scalar other)
{
    return log_add_exp_in_base(self, other, M_LN2);
}

#endif
