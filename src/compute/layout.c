/* Telling the layout of an image from its strides. */
#include "compute/layout.h"

Layout layout_planar(const View *view, int channel_axis)
{
    int first_inner = channel_axis > 0;
    Layout layout = {
        .samples = first_inner ? view->dims[0] : 1,
        .channels = view->dims[channel_axis],
        .positions = 1,
        .order = {channel_axis, first_inner},
    };
    for (int axis = first_inner; axis < view->rank; axis++) {
        layout.positions *= axis == channel_axis ? 1 : view->dims[axis];
    }
    return layout;
}

static uint64_t step_of(const View *view, int axis)
{
    int64_t stride = view->strides[axis];
    if (stride == 0 || view->dims[axis] == 1) {
        return UINT64_MAX;
    }
    return abs64(stride);
}

Layout layout_of(const View *view, int channel_axis)
{
    int innermost = view->rank - 1;
    for (int axis = view->rank - 2; axis >= 0; axis--) {
        innermost = step_of(view, axis) < step_of(view, innermost) ? axis : innermost;
    }
    Layout layout = layout_planar(view, channel_axis);
    /* Where both layouts describe the memory, outputs should keep the order of the axes. */
    bool ambiguous = layout.channels == 1 || layout.positions == 1;
    if ((ambiguous ? view->rank - 1 : innermost) == channel_axis) {
        layout.channels_last = true;
        layout.order.position = view->rank - 1;
    }
    return layout;
}

Layout layout_of_gradient(const View *gradient, const View *input, int channel_axis)
{
    Layout layout = layout_of(gradient, channel_axis);
    if (layout.positions == 1) {
        layout = layout_of(input, channel_axis);
        layout.positions = 1;
    }
    return layout;
}
