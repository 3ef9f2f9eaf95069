#include "descriptors/view.h"

#include "base/arith.h"

void view_copy(View *to, const View *from)
{
    to->dtype = from->dtype;
    to->format = from->format;
    to->rank = from->rank;
    to->offset = from->offset;
    for (int axis = 0; axis < from->rank; axis++) {
        to->dims[axis] = from->dims[axis];
        to->strides[axis] = from->strides[axis];
    }
}

int64_t view_count(const View *view)
{
    /* Zeros are left out of the product, so any product of some extents is safe afterwards. */
    int64_t count = 1;
    bool empty = false;
    for (int axis = 0; axis < view->rank; axis++) {
        if (view->dims[axis] < 0 || !checked_mul(count, max64(view->dims[axis], 1), &count)) {
            return -1;
        }
        empty |= view->dims[axis] == 0;
    }
    int64_t bytes = 0;
    if (!checked_mul(count, (int64_t)dtype_size(view->dtype), &bytes)) {
        return -1;
    }
    return empty ? 0 : count;
}

static int axis_at(AxisOrder order, int position)
{
    if (position == order.position) {
        return order.axis;
    }
    int among_others = position - (position > order.position);
    return among_others + (among_others >= order.axis);
}

bool view_is_dense(const View *view, AxisOrder order)
{
    int64_t stride = 1;
    for (int position = view->rank - 1; position >= 0; position--) {
        int axis = axis_at(order, position);
        if (view->dims[axis] != 1 && view->strides[axis] != stride) {
            return false;
        }
        stride = saturating_mul(stride, view->dims[axis]);
    }
    return true;
}

void view_make_dense(View *view, AxisOrder order)
{
    int64_t stride = 1;
    for (int position = view->rank - 1; position >= 0; position--) {
        int axis = axis_at(order, position);
        view->strides[axis] = stride;
        stride = saturating_mul(stride, view->dims[axis]);
    }
}

bool view_byte_range(const View *view, ByteRange *range)
{
    int64_t lowest = view->offset;
    int64_t highest = view->offset;
    for (int axis = 0; axis < view->rank; axis++) {
        int64_t reach = 0;
        int64_t *side = view->strides[axis] < 0 ? &lowest : &highest;
        if (!checked_mul(view->dims[axis] - 1, view->strides[axis], &reach) ||
            !checked_add(*side, reach, side)) {
            return false;
        }
    }
    int64_t size = (int64_t)dtype_size(view->dtype);
    return checked_mul(lowest, size, &range->begin) && checked_add(highest, 1, &highest) &&
           checked_mul(highest, size, &range->end);
}
