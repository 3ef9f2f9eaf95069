/* The steps that move the pixels of a non-empty batch of images, with any strides. */
#pragma once

#include "compute/pooling/window_tables.h"
#include "executor/call.h"

/* Plane [n, c, i, j] of `out`, which is [N, C, kH, kW, oH, oW], gets tap (i, j) of each window over
 * plane [n, c] of `x`, or 0 in the padding. `axes` has the windows along H and W. */
bool schedule_unfolding(Call *call, Operand *out, Operand *x, const AxisWindows *axes);

/* Each pixel of `out` gets the nearest one of `x` that does not start after it. Both are NCHW. */
bool schedule_resizing(Call *call, Operand *out, Operand *x);
