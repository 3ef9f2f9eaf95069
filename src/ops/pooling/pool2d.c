/* The kernel, stride, padding and dilation of PyTorch's 2-D poolings. */
#include "ops/pooling/pool2d.h"

bool check_pool2d(Call *call, const Pool2d *pool)
{
    const EnumSet one_or_two = SET_OF(1) | SET_OF(2);
    REQUIRE(check_entry_count(call, pool->kernel, one_or_two));
    REQUIRE(check_entries_at_least(call, pool->kernel, 1));
    REQUIRE(check_entry_count(call, pool->stride, SET_OF(0) | one_or_two));
    REQUIRE(check_entries_at_least(call, pool->stride, 1));
    REQUIRE(check_entry_count(call, pool->padding, one_or_two));
    REQUIRE(check_entries_at_least(call, pool->padding, 0));
    for (int axis = 0; axis < 2 && !call->shapes_only; axis++) {
        if (entry_for_axis(pool->padding, axis, 0) > entry_for_axis(pool->kernel, axis, 0) / 2) {
            return call_refuse(call, "%s is %s, but must be at most half of %s, which is %s",
                               pool->padding->name, phrase_entries(pool->padding).text,
                               pool->kernel->name, phrase_entries(pool->kernel).text);
        }
    }
    if (pool->dilation) {
        REQUIRE(check_entry_count(call, pool->dilation, one_or_two));
        REQUIRE(check_entries_at_least(call, pool->dilation, 1));
    }
    return true;
}

static int64_t dilation_of(const Pool2d *pool, int axis)
{
    return pool->dilation ? entry_for_axis(pool->dilation, axis, 1) : 1;
}

bool fit_pool2d(Call *call, const Pool2d *pool, const Operand *x, int channel_axis,
                FittedPool2d *fitted)
{
    WindowRequest *request = &fitted->pooling.request;
    *request = (WindowRequest){.ceil_mode = pool->ceil_mode};
    for (int axis = 0; axis < 2; axis++) {
        const int64_t kernel = entry_for_axis(pool->kernel, axis, 0);
        const int64_t pad = entry_for_axis(pool->padding, axis, 0);
        int64_t span = kernel;
        if (pool->dilation && (!checked_mul(kernel - 1, dilation_of(pool, axis), &span) ||
                               !checked_add(span, 1, &span))) {
            return call_refuse(call,
                               "dilation is %s, with which the span of %s %s overflows 64 bits",
                               phrase_entries(pool->dilation).text, pool->kernel->name,
                               phrase_entries(pool->kernel).text);
        }
        request->axes[axis] = (AxisRequest){.kernel = span,
                                            .stride = entry_for_axis(pool->stride, axis, kernel),
                                            .before = pad,
                                            .after = pad};
        request->dilated |= span != kernel;
    }
    REQUIRE(fit_windows(call, x, channel_axis, &fitted->pooling));
    for (int axis = 0; axis < 2; axis++) {
        AxisWindows *windows = &fitted->geometry.axes[axis];
        *windows = (AxisWindows){.window = fitted->pooling.windows[axis],
                                 .pad_after = request->axes[axis].after,
                                 .dilation = dilation_of(pool, axis)};
        windows->window.kernel = entry_for_axis(pool->kernel, axis, 0);
    }
    return true;
}

bool check_tag_suits_rank(Call *call, const Operand *operand)
{
    const View *view = &operand->view;
    REQUIRE(check_rank(call, operand, 3, 4));
    return view->format == (view->rank == 3 ? ACL_FORMAT_NCL : ACL_FORMAT_NCHW) ||
           call_refuse(call,
                       "%s has format %s at rank %d, but must be NCHW at rank 4 or NCL at rank 3",
                       operand->name, phrase_format(view->format).text, view->rank);
}
