/* What each pointwise operator computes for one element. The arguments are the inputs of its row
 * in the catalogue. Scalar is float, double, int32_t, int64_t or complex, and integers wrap. */
#pragma once

#include <tgmath.h>

#include "kernels/element.h"

/* a * b + c, with one rounding where the processor can do that. */
INLINE Scalar multiply_add(Scalar a, Scalar b, Scalar c)
{
#if defined(ELEMENT_IS_REAL) && (defined(__FMA__) || defined(__aarch64__))
    return fma(a, b, c);
#elif defined(ELEMENT_IS_COMPLEX)
    return creal(a) * b + c; /* `a` is always real, and its zero must not meet an infinity */
#else
    return a * b + c;
#endif
}

/* BOOL is computed as 0 and 1, and any other result is true. That makes these three "or", "xor"
 * and "and". */
INLINE Scalar add_formula(Scalar self, Scalar other, Scalar alpha)
{
    return multiply_add(alpha, other, self);
}

INLINE Scalar sub_formula(Scalar self, Scalar other, Scalar alpha)
{
    return multiply_add(-alpha, other, self);
}

INLINE Scalar mul_formula(Scalar self, Scalar other)
{
    return self * other;
}

INLINE Scalar square_formula(Scalar self)
{
    return self * self;
}

INLINE Scalar div_formula(Scalar self, Scalar other)
{
#if !defined(ELEMENT_IS_REAL) && !defined(ELEMENT_IS_COMPLEX)
    /* These two divisors could trap. Division by 0 sets all bits. */
    if (other == 0 || other == -1) {
        return other == 0 ? -1 : -self;
    }
#endif
    return self / other;
}

/* The formulas that compare. */
#ifndef ELEMENT_IS_COMPLEX

INLINE Scalar relu_formula(Scalar self)
{
    return self < 0 ? 0 : self; /* keeps NaN */
}

INLINE Scalar nan_to_least_formula(Scalar self)
{
    return self > LOWEST_KEY ? self : LOWEST_KEY;
}

#endif

/* The rows whose result is FLOATING. */
#if defined(ELEMENT_IS_REAL) || defined(ELEMENT_IS_COMPLEX)

INLINE Scalar exp_formula(Scalar self)
{
    return exp(self);
}

INLINE Scalar scaled_exp_formula(Scalar self, Scalar scale, Scalar shift)
{
    return exp(multiply_add(scale, self, shift));
}

#endif
