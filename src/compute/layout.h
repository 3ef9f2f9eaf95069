/* Kernels take images in two layouts: planar, with each channel contiguous, or channels last. Which
 * one a call uses follows from its strides, whatever the order of its axes. */
#pragma once

#include "executor/call.h"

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

#define GRAPH_FORMATS (FORMAT(ND) | FORMAT(NCHW) | FORMAT(NHWC))

/* "NCHW" or "NHWC" */
bool read_data_format(Call *call, const char *data_format, int *channel_axis);

/* Rank 4, tagged ND or as `dataFormat` says. */
bool check_graph_image(Call *call, const Operand *operand, int channel_axis);

/* The axis of H; that of W follows it. */
static inline int row_axis_of(const View *view, int channel_axis)
{
    return channel_axis == view->rank - 1 ? view->rank - 3 : view->rank - 2;
}
