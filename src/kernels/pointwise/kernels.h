/* A loop for each pointwise formula, in FLOAT, DOUBLE, INT32, INT64, UINT64 or a complex dtype.
 * Those of vector_formulas.h have one in FLOAT16 and BF16 too. */
#pragma once

#include "catalog/formulas.h"
#include "kernels/common.h"

/* `out` and each of `tensors` hold `count` packed elements, and `out` may be one of the inputs.
 * `scalars` is an array of the same type, or of FLOAT for the 16-bit floats. Both lists are in the
 * order of the prototype. */
typedef void PointwiseKernel(void *out, const void *const *tensors, const void *scalars,
                             int64_t count);

typedef struct {
    PointwiseKernel *by_formula[FORMULA_COUNT]; /* null for a formula that lacks this dtype */
} PointwiseKernels;

extern const PointwiseKernels *const pointwise_kernels[ISA_COUNT][ENUM_SET_LIMIT];
