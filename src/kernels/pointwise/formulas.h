/* What each pointwise operator computes for one element. The arguments are the inputs of its row
 * in the catalogue. Scalar is float, double, int32_t or int64_t, and integers wrap. */
#pragma once

#include <tgmath.h>

#include "kernels/element.h"

/* a * b + c, with one rounding where the processor can do that. */
INLINE Scalar multiply_add(Scalar a, Scalar b, Scalar c)
{
#if defined(ELEMENT_IS_REAL) && (defined(__FMA__) || defined(__aarch64__))
    return fma(a, b, c);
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

INLINE Scalar relu_formula(Scalar self)
{
    return self < 0 ? 0 : self; /* keeps NaN */
}

/* The rows whose result is FLOATING. */
#ifdef ELEMENT_IS_REAL

INLINE Scalar div_formula(Scalar self, Scalar other)
{
    return self / other;
}

INLINE Scalar exp_formula(Scalar self)
{
    return exp(self);
}

#endif
