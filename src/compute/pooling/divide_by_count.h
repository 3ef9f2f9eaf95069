/* The work of AvgPoolUpdate: dividing each window's sum by the number of input cells in it. */
#pragma once

#include "compute/layout.h"
#include "executor/call.h"
#include "kernels/pooling/window.h"

/* One axis. Unlike a Window's, these windows may miss the input; they then count one cell. */
typedef struct {
    int64_t input;
    int64_t output;
    AxisRequest request; /* (output - 1) * stride + kernel fits 64 bits */
} CountedAxis;

bool schedule_division_by_counts(Call *call, Operand *y, Operand *x, Layout layout,
                                 const CountedAxis axes[2]);
