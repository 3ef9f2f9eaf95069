/* The work of average pooling in both directions, and of max pooling with indices. Each reads
 * operand 0, and does nothing if its output is empty. */
#pragma once

#include "compute/layout.h"
#include "compute/pooling/window_tables.h"

/* DOUBLE works only with one window over the whole of a planar layout. */
bool schedule_averaging(Call *call, int output, Layout layout, const WindowGeometry *geometry);

/* The maxima go to operand 1, and their indices to operand 2. */
bool schedule_max_with_indices(Call *call, Layout layout, const WindowGeometry *geometry);
