/* The step that sums a tensor over some of its axes. */
#pragma once

#include "executor/call.h"

/* `axes` has a bit for each axis of the non-empty `x` to sum over, and `out` the other extents,
 * with or without a 1 for each of those. Terms are cast to the dtype of `out` first. */
bool schedule_sum(Call *call, Operand *out, Operand *x, uint32_t axes);
