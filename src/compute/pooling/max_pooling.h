/* The work of the operators that take maxima without indices. */
#pragma once

#include "compute/layout.h"
#include "kernels/pooling/window.h"

#define MAX_POOL_DTYPES                                                                         \
    (DTYPE(FLOAT16) | DTYPE(BF16) | DTYPE(FLOAT) | DTYPE(DOUBLE) | DTYPE(INT8) | DTYPE(UINT8) | \
     DTYPE(INT16) | DTYPE(UINT16) | DTYPE(INT32) | DTYPE(INT64) | DTYPE(QINT8))

/* Pools operand 0 into operand 1. */
bool schedule_max_pooling(Call *call, Layout layout, const Window windows[2]);

static inline Window window_over_all(int64_t input)
{
    return (Window){input, 1, input, input, 0};
}
