/* Operands that cost no memory at a launch: other views of an operand's elements, and constants.
 *
 * Each function gives null after a refusal, and also if the operand given is null, so calls can be
 * nested. That operand is not empty, and `access` is what a step will do with the result. */
#pragma once

#include "executor/call.h"

/* A copy, whose view the caller may change to another of the same memory. */
Operand *call_view(Call *call, Operand *operand, unsigned access);

/* The non-empty part that has these indices on one axis. */
Operand *call_slice(Call *call, Operand *operand, int axis, Span indices, unsigned access);

/* Reversed along the axes that have a bit in `axes`. */
Operand *call_flip(Call *call, Operand *operand, uint32_t axes, unsigned access);

/* A vector or a single element, to broadcast along `axis` of a shape of this rank. */
Operand *call_along_axis(Call *call, Operand *vector, int axis, int rank);

/* A vector of `count` packed elements, which last as long as the executor. */
Operand *call_constants(Call *call, aclDataType dtype, const void *values, int64_t count);

/* Of rank 0. */
Operand *call_constant(Call *call, Number value);
