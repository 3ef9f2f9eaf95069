/* The formulas of sums, products, quotients, powers and bits. */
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

INLINE Scalar real_formula(Scalar self) { return self; }
INLINE Scalar neg_formula(Scalar self) { return -self; }
INLINE Scalar square_formula(Scalar self) { return self * self; }
INLINE Scalar mul_formula(Scalar self, Scalar other) { return self * other; }

INLINE Scalar add_formula(Scalar self, Scalar other, Scalar alpha)
{
    return multiply_add(alpha, other, self);
}

INLINE Scalar sub_formula(Scalar self, Scalar other, Scalar alpha)
{
    return multiply_add(-alpha, other, self);
}

INLINE Scalar rsub_formula(Scalar self, Scalar other, Scalar alpha)
{
    return multiply_add(-alpha, self, other);
}

#if defined(ELEMENT_IS_REAL) || defined(ELEMENT_IS_COMPLEX)

INLINE Scalar div_formula(Scalar self, Scalar other) { return self / other; }
INLINE Scalar pow_formula(Scalar self, Scalar exponent) { return pow(self, exponent); }

/* In double, as the sum may cancel. */
INLINE Scalar addcdiv_formula(Scalar self, Scalar tensor1, Scalar tensor2, Scalar value)
{
    return (Scalar)(self + (double)value * tensor1 / tensor2);
}

#else

/* The least integer over -1 would trap, as a division by 0 would. */
INLINE bool is_minus_one(Scalar x) { return x < 0 && x + 1 == 0; }

INLINE Scalar div_formula(Scalar self, Scalar other)
{
    return other == 0 ? ~(Scalar)0 : is_minus_one(other) ? -self : self / other;
}

INLINE Scalar pow_formula(Scalar self, Scalar exponent)
{
    if (exponent < 0) {
        return self == 1 || is_minus_one(self) ? (exponent & 1 ? self : 1) : 0;
    }
    Scalar power = 1;
    for (; exponent > 0; exponent >>= 1) {
        power *= exponent & 1 ? self : 1;
        self *= self;
    }
    return power;
}

INLINE Scalar addcdiv_formula(Scalar self, Scalar tensor1, Scalar tensor2, Scalar value)
{
    return self + div_formula(value * tensor1, tensor2);
}

INLINE uint64_t magnitude(Scalar x) { return x < 0 ? -(uint64_t)x : (uint64_t)x; }

INLINE Scalar gcd_formula(Scalar self, Scalar other)
{
    uint64_t a = magnitude(self);
    for (uint64_t b = magnitude(other); b != 0;) {
        const uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return (Scalar)a;
}

INLINE Scalar bitwise_not_formula(Scalar self) { return ~self; }
INLINE Scalar bitwise_and_formula(Scalar self, Scalar other) { return self & other; }
INLINE Scalar bitwise_or_formula(Scalar self, Scalar other) { return self | other; }
INLINE Scalar bitwise_xor_formula(Scalar self, Scalar other) { return self ^ other; }

#endif
