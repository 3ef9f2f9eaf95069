/* How the operators on images learn where the channels are: from `dataFormat` or from a tag. */
#pragma once

#include "compute/layout.h"
#include "executor/validate.h"

#define GRAPH_FORMATS (FORMAT(ND) | FORMAT(NCHW) | FORMAT(NHWC))

/* "NCHW" or "NHWC" */
bool read_data_format(Call *call, const char *data_format, int *channel_axis);

/* Those, "NCDHW" or "NDHWC" */
bool read_data_format_of_rank_5_too(Call *call, const char *data_format, bool *channels_last);

/* Rank 4, tagged ND or as `dataFormat` says. */
bool check_graph_image(Call *call, const Operand *operand, int channel_axis);

/* At rank 3 or 4, only NHWC at rank 4 puts the channels last. */
static inline int channel_axis_of(const View *view)
{
    return view->rank == 4 && view->format == ACL_FORMAT_NHWC ? 3 : view->rank - 3;
}

/* Puts the axes of an image of rank 4 in the order NCHW, if its tag says NHWC. */
static inline void move_channels_first(View *view)
{
    if (view->format == ACL_FORMAT_NHWC) {
        view_swap_axes(view, 2, 3);
        view_swap_axes(view, 1, 2);
    }
}

/* The axis of H; that of W follows it. */
static inline int row_axis_of(const View *view, int channel_axis)
{
    return channel_axis == view->rank - 1 ? view->rank - 3 : view->rank - 2;
}
