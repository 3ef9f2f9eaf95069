/* The formulas that compare, classify and select. Integers have them too. */
#pragma once

#include <tgmath.h>

#include "kernels/element.h"

INLINE Scalar truth(bool holds) { return holds ? 1 : 0; }

INLINE Scalar eq_formula(Scalar self, Scalar other) { return truth(self == other); }
INLINE Scalar ne_formula(Scalar self, Scalar other) { return truth(self != other); }
INLINE Scalar gt_formula(Scalar self, Scalar other) { return truth(self > other); }
INLINE Scalar ge_formula(Scalar self, Scalar other) { return truth(self >= other); }
INLINE Scalar lt_formula(Scalar self, Scalar other) { return truth(self < other); }
INLINE Scalar le_formula(Scalar self, Scalar other) { return truth(self <= other); }

INLINE Scalar logical_not_formula(Scalar self) { return truth(self == 0); }

INLINE Scalar logical_and_formula(Scalar self, Scalar other)
{
    return self != 0 ? truth(other != 0) : 0;
}

INLINE Scalar logical_or_formula(Scalar self, Scalar other)
{
    return self != 0 ? 1 : truth(other != 0);
}

INLINE Scalar logical_xor_formula(Scalar self, Scalar other)
{
    return truth((self != 0) != (other != 0));
}

#ifdef ELEMENT_IS_REAL
INLINE Scalar abs_formula(Scalar self) { return fabs(self); }
INLINE Scalar signbit_formula(Scalar self) { return truth(copysign((Scalar)1, self) < 0); }
#else
INLINE Scalar abs_formula(Scalar self) { return self < 0 ? -self : self; }
INLINE Scalar signbit_formula(Scalar self) { return truth(self < 0); }
#endif

/* No integer is beyond the range of Real, or of float. */
#define is_infinite(x, sign) ((x) * 1.0F == (sign) * INFINITY)

INLINE Scalar is_negative_formula(Scalar self) { return truth(self < 0); }
INLINE Scalar sign_formula(Scalar self) { return truth(self > 0) - truth(self < 0); }
INLINE Scalar is_finite_formula(Scalar self) { return truth(self * 0 == 0); }
INLINE Scalar is_inf_formula(Scalar self) { return truth(is_infinite(abs_formula(self), 1)); }
INLINE Scalar is_pos_inf_formula(Scalar self) { return truth(is_infinite(self, 1)); }
INLINE Scalar is_neg_inf_formula(Scalar self) { return truth(is_infinite(self, -1)); }

INLINE Scalar nan_to_num_formula(Scalar self, Scalar nan, Scalar posinf, Scalar neginf)
{
    return is_nan(self)            ? nan
           : is_infinite(self, 1)  ? posinf
           : is_infinite(self, -1) ? neginf
                                   : self;
}

INLINE Scalar nan_to_least_formula(Scalar self) { return self > LOWEST_KEY ? self : LOWEST_KEY; }

/* NaN on either side gives NaN. */
INLINE Scalar maximum_formula(Scalar self, Scalar other)
{
    return is_nan(self) ? self : self >= other ? self : other;
}

INLINE Scalar minimum_formula(Scalar self, Scalar other)
{
    return is_nan(self) ? self : self <= other ? self : other;
}

INLINE Scalar clamp_formula(Scalar self, Scalar low, Scalar high)
{
    return minimum_formula(maximum_formula(self, low), high);
}

INLINE Scalar s_where_formula(Scalar condition, Scalar self, Scalar other)
{
    return condition != 0 ? self : other;
}

INLINE Scalar masked_fill_formula(Scalar self, Scalar mask, Scalar value)
{
    return mask != 0 ? value : self;
}

/* These keep NaN. */
INLINE Scalar relu_formula(Scalar self) { return self < 0 ? 0 : self; }
INLINE Scalar relu6_formula(Scalar self) { return self > 6 ? 6 : relu_formula(self); }

INLINE Scalar threshold_formula(Scalar self, Scalar threshold, Scalar value)
{
    return self <= threshold ? value : self;
}

INLINE Scalar threshold_backward_formula(Scalar gradient, Scalar self, Scalar threshold)
{
    return self <= threshold ? 0 : gradient;
}

INLINE Scalar heaviside_formula(Scalar input, Scalar values)
{
    return input == 0 ? values : truth(input > 0);
}
