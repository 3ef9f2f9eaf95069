/* The work of max pooling's backward pass. */
#pragma once

#include "compute/layout.h"
#include "compute/pooling/window_tables.h"

/* Adds the elements of operand 0, which has this layout, to their cells of `result`. */
bool schedule_max_backward(Call *call, int indices, int result, Layout layout,
                           const WindowGeometry *geometry);
