/* The step that applies a formula to each element of operands that broadcast together. */
#pragma once

#include "executor/call.h"
#include "kernels/pointwise/kernels.h"

typedef struct {
    Formula formula;
    /* The dtype of the result. Integers wrap in it, but 16-bit floats are computed in float. If it
     * is complex, so are all the tensors. */
    aclDataType dtype;
    /* Each input is cast to that dtype first, even if the computation is wider. */
    bool converts_inputs;
    /* The formula takes two tensors, and goes from left to right over any number from two on. */
    bool chains;
    Operand *out;
    /* The formula's arguments. */
    Operand *const *tensors;
    int tensor_count;
    const Number *scalars;
    int scalar_count;
} Pointwise;

/* Does nothing if `out` is empty. */
bool schedule_pointwise(Call *call, const Pointwise *pointwise);

/* out = formula(self, other), with an `alpha` of 1 if the formula has one. */
bool schedule_binary(Call *call, Formula formula, aclDataType dtype, Operand *out, Operand *self,
                     Operand *other);
