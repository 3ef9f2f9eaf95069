/* The formulas that round to whole numbers or to digits, and the remainders that they leave. */
#pragma once

#include "kernels/pointwise/arithmetic.h"

/* Whether a truncating division that left `rest` has gone above the floor. */
INLINE bool overshoots(Scalar rest, Scalar divisor)
{
    return rest != 0 && (rest < 0) != (divisor < 0);
}

#ifdef ELEMENT_IS_REAL

INLINE Scalar ceil_formula(Scalar self) { return ceil(self); }
INLINE Scalar floor_formula(Scalar self) { return floor(self); }
INLINE Scalar trunc_formula(Scalar self) { return trunc(self); }
INLINE Scalar round_formula(Scalar self) { return rint(self); }

INLINE Scalar round_decimals_formula(Scalar self, Scalar decimals)
{
    const double unit = pow(10, fabs((double)decimals));
    if (decimals < 0) {
        const double units = rint(self / unit);
        return isinf(self) ? self : (Scalar)(units == 0 ? units : units * unit);
    }
    /* From 2^53 on, there is no digit to drop. */
    return fabs(self * unit) < 0x1p53 ? (Scalar)(rint(self * unit) / unit) : self;
}

/* The floor of the exact quotient. The rounded one may have reached the next integer, as 3 / 0.1F
 * reaches 30, and the exact remainder shows that. */
INLINE Scalar floor_of_quotient(Scalar self, Scalar other)
{
    const Scalar whole = floor(self / other);
    const Scalar rest = whole == 0 ? self : fma(-whole, other, self);
    return overshoots(rest, other) ? whole - 1 : whole;
}

INLINE Scalar floor_divide_formula(Scalar self, Scalar other)
{
    return isinf(self) && other != 0 ? NAN : floor_of_quotient(self, other);
}

INLINE Scalar trunc_divide_formula(Scalar self, Scalar other)
{
    return copysign(floor_of_quotient(fabs(self), fabs(other)), self / other);
}

INLINE Scalar fmod_formula(Scalar self, Scalar other) { return fmod(self, other); }

INLINE Scalar remainder_formula(Scalar self, Scalar other)
{
    const Scalar rest = fmod(self, other);
    return overshoots(rest, other) ? rest + other : rest;
}

#else

INLINE Scalar floor_formula(Scalar self) { return self; }
INLINE Scalar trunc_formula(Scalar self) { return self; }
INLINE Scalar round_formula(Scalar self) { return self; }

/* Halves go to even, and the result wraps. */
INLINE Scalar round_decimals_formula(Scalar self, Scalar decimals)
{
    uint64_t unit = 1;
    for (; decimals < 0; decimals++) {
        if (__builtin_mul_overflow(unit, 10, &unit)) {
            return 0;
        }
    }
    const uint64_t units = magnitude(self) / unit;
    const uint64_t rest = magnitude(self) % unit;
    const uint64_t rounded = (units + (rest + units % 2 > unit - rest)) * unit;
    return (Scalar)(self < 0 ? -rounded : rounded);
}

INLINE Scalar trunc_divide_formula(Scalar self, Scalar other) { return div_formula(self, other); }

INLINE Scalar fmod_formula(Scalar self, Scalar other)
{
    return other == 0 ? ~(Scalar)0 : is_minus_one(other) ? 0 : self % other;
}

INLINE Scalar floor_divide_formula(Scalar self, Scalar other)
{
    return div_formula(self, other) - (other != 0 && overshoots(fmod_formula(self, other), other));
}

INLINE Scalar remainder_formula(Scalar self, Scalar other)
{
    const Scalar rest = other == 0 ? self : fmod_formula(self, other);
    return overshoots(rest, other) ? rest + other : rest;
}

#endif
