/* The steps of average pooling in both directions, and of max pooling with indices. Each does
 * nothing if its output is empty. */
#pragma once

#include "compute/layout.h"
#include "compute/pooling/window_tables.h"
#include "executor/call.h"

/* DOUBLE works only with one window over the whole of a planar layout. If the dtypes differ, the
 * work is done in float. */
bool schedule_averaging(Call *call, Operand *y, Operand *x, Layout layout,
                        const WindowGeometry *geometry);

bool schedule_max_with_indices(Call *call, Operand *y, Operand *indices, Operand *x, Layout layout,
                               const WindowGeometry *geometry);
