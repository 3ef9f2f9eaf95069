/* What each pointwise operator computes for one element. NAME_formula takes the inputs of its row
 * in the catalogue. Scalar is float, double, int32_t, int64_t, uint64_t or complex.
 *
 * Integers wrap. BOOL is computed as 0 and 1, and any result but 0 is true. */
#pragma once

#include <tgmath.h>

#include "kernels/element.h"
#include "kernels/pointwise/arithmetic.h"

#ifndef ELEMENT_IS_COMPLEX
#include "kernels/pointwise/comparisons.h"
#include "kernels/pointwise/rounding.h"
#endif

#if defined(ELEMENT_IS_REAL) || defined(ELEMENT_IS_COMPLEX)
#include "kernels/pointwise/elementary.h"
#endif

#ifdef ELEMENT_IS_REAL
#include "kernels/pointwise/activations.h"
#endif
