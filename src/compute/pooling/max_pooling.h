/* The work of the operators that take maxima without indices. */
#pragma once

#include "compute/layout.h"
#include "executor/call.h"
#include "kernels/pooling/window.h"

/* Does nothing if `y` is empty. */
bool schedule_max_pooling(Call *call, Operand *y, Operand *x, Layout layout,
                          const Window windows[2]);

static inline Window window_over_all(int64_t input)
{
    return (Window){.input = input, .output = 1, .kernel = input, .stride = input};
}
