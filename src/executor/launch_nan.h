/* The setting `nan`: finds the first launch that makes a NaN or an infinity. */
#pragma once

#include <math.h>

#include "executor/frame.h"

enum { HAS_NAN = 1, HAS_INFINITY = 2 };

static inline unsigned non_finite_class(double value)
{
    return isnan(value) ? HAS_NAN : isinf(value) ? HAS_INFINITY : 0;
}

/* Before frame_place, and after frame_execute. Without the setting, they do nothing. */
void nan_check_begin(Frame *frame);
void nan_check_end(const Frame *frame);
