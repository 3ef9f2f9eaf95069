#include "ops/pooling/pool2d.h"

#include "executor/validate.h"

#define ONE_OR_TWO (SET_OF(1) | SET_OF(2))

bool check_pool2d(Call *call, const Pool2d *pool)
{
    if (!(check_entry_count(call, &pool->kernel, ONE_OR_TWO) &&
          check_entries_at_least(call, &pool->kernel, 1) &&
          check_entry_count(call, &pool->stride, SET_OF(0) | ONE_OR_TWO) &&
          check_entries_at_least(call, &pool->stride, 1) &&
          check_entry_count(call, &pool->padding, ONE_OR_TWO) &&
          check_entries_at_least(call, &pool->padding, 0))) {
        return false;
    }
    for (int axis = 0; axis < 2; axis++) {
        if (entry_for_axis(&pool->padding, axis, 0) > entry_for_axis(&pool->kernel, axis, 0) / 2) {
            return call_refuse(call, "%s is %s, but must be at most half of %s, which is %s",
                               pool->padding.name, phrase_entries(&pool->padding).text,
                               pool->kernel.name, phrase_entries(&pool->kernel).text);
        }
    }
    return true;
}

bool fit_pool2d(Call *call, const Pool2d *pool, const Operand *x, Operand *y, int row_axis,
                WindowGeometry *geometry)
{
    WindowRequest request = {.ceil_mode = pool->ceil_mode};
    for (int axis = 0; axis < 2; axis++) {
        const int64_t kernel = entry_for_axis(&pool->kernel, axis, 0);
        const int64_t dilation = entry_for_axis(&pool->dilation, axis, 1);
        const int64_t pad = entry_for_axis(&pool->padding, axis, 0);
        int64_t span = 0;
        if (!checked_mul(kernel - 1, dilation, &span) || !checked_add(span, 1, &span)) {
            return call_refuse(call,
                               "dilation is %s, with which the span of %s %s overflows 64 bits",
                               phrase_entries(&pool->dilation).text, pool->kernel.name,
                               phrase_entries(&pool->kernel).text);
        }
        request.axes[axis] =
            (AxisRequest){span, entry_for_axis(&pool->stride, axis, kernel), pad, pad};
        request.dilated |= span != kernel;
    }
    Window windows[2];
    if (!fit_windows(call, x, row_axis, &request, windows) ||
        !check_pooled_shape(call, y, x, row_axis, &request, windows)) {
        return false;
    }
    for (int axis = 0; axis < 2; axis++) {
        windows[axis].kernel = entry_for_axis(&pool->kernel, axis, 0);
        geometry->axes[axis] =
            (AxisWindows){windows[axis], entry_for_axis(&pool->dilation, axis, 1), false};
    }
    return true;
}

bool check_tag_suits_rank(Call *call, const Operand *operand)
{
    const View *view = &operand->view;
    const aclFormat wanted = view->rank == 3 ? ACL_FORMAT_NCL : ACL_FORMAT_NCHW;
    return check_rank(call, operand, 3, 4) &&
           (view->format == wanted ||
            call_refuse(call,
                        "%s has format %s at rank %d, but must be NCHW at rank 4 or NCL at rank 3",
                        operand->name, phrase_format(view->format).text, view->rank));
}

bool read_max_pool2d(Call *call, const MaxPool2dAttributes *attributes, Pool2d *pool)
{
    pool->ceil_mode = attributes->ceil_mode;
    return read_ints(call, "kernelSize", attributes->kernel_size, &pool->kernel) &&
           read_ints(call, "stride", attributes->stride, &pool->stride) &&
           read_ints(call, "padding", attributes->padding, &pool->padding) &&
           read_ints(call, "dilation", attributes->dilation, &pool->dilation);
}

static bool check_dilation(Call *call, const Ints *dilation)
{
    return check_entry_count(call, dilation, ONE_OR_TWO) &&
           check_entries_at_least(call, dilation, 1) &&
           (family_like_950(call->family) ||
            (dilation->values[0] == 1 && entry_for_axis(dilation, 1, 1) == 1) ||
            call_refuse(call, "dilation is %s, but each entry must be 1",
                        phrase_entries(dilation).text));
}

bool check_max_pool2d(Call *call, const Pool2d *pool, const Operand *self, Operand *pooled,
                      Operand *indices, WindowGeometry *geometry)
{
    const View *view = &self->view;
    return check_not_private(call, self) && check_same_format(call, pooled, self) &&
           check_rank(call, self, 3, 4) &&
           (channel_axis_of(view) != 3 || check_format(call, self, call->support->formats)) &&
           check_pool2d(call, pool) && check_dilation(call, &pool->dilation) &&
           check_not_empty(call, self, view->rank - 3) &&
           fit_pool2d(call, pool, self, pooled, row_axis_of(view, channel_axis_of(view)),
                      geometry) &&
           check_same_shape(call, indices, pooled);
}

bool check_max_pool2d_tag(Call *call, const Operand *self)
{
    const View *view = &self->view;
    if (self->count == 0) {
        return true;
    }
    if (view->rank == 3 && set_has(FORMAT(NCHW) | FORMAT(NHWC), view->format)) {
        return call_refuse_with(call, ACLNN_ERR_INNER_NULLPTR,
                                "self has format %s at rank 3, but must then be ND or NCL",
                                format_name(view->format));
    }
    return view->rank == 3 || view->format != ACL_FORMAT_NCL || family_like_950(call->family) ||
           call_refuse_with(call, ACLNN_ERR_INNER_NULLPTR,
                            "self has format NCL at rank 4, but must then be ND or NCHW");
}
