/* Kernels take images in two layouts: planar, with each channel contiguous, or channels last. Which
 * one a call uses follows from its strides, whatever the order of its axes. */
#pragma once

#include "descriptors/view.h"

typedef struct {
    int64_t samples;
    int64_t channels;
    int64_t positions; /* the product of the other extents */
    bool channels_last;
    AxisOrder order;
} Layout;

/* The layout that `view` has, or is nearest to. The channel axis is 1 or the last, or is 0 when
 * there is no batch. */
Layout layout_of(const View *view, int channel_axis);
Layout layout_planar(const View *view, int channel_axis);
/* That of `gradient`; but one without positions to tell by follows `input`. */
Layout layout_of_gradient(const View *gradient, const View *input, int channel_axis);
