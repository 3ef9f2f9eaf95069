/* The work of max pooling's backward pass. */
#pragma once

#include "compute/layout.h"
#include "compute/pooling/window_tables.h"
#include "executor/call.h"

/* Adds each element of `gradient`, which has this layout, to the cell of `result` that its index
 * names. */
bool schedule_max_backward(Call *call, Operand *result, Operand *gradient, Operand *indices,
                           Layout layout, const WindowGeometry *geometry);
