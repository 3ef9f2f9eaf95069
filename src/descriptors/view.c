/* The arithmetic of shapes and strides. */
#include "descriptors/view.h"

void view_init(View *view, aclDataType dtype, int rank, const int64_t *dims)
{
    view->dtype = dtype;
    view->format = ACL_FORMAT_ND;
    view->rank = rank;
    view->offset = 0;
    for (int axis = 0; axis < rank; axis++) {
        view->dims[axis] = dims[axis];
        view->strides[axis] = 0;
    }
}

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
    if (!checked_mul(count, dtype_size(view->dtype), &bytes)) {
        return -1;
    }
    return empty ? 0 : count;
}

void view_split_axis(View *view, int axis, int count, const int64_t *extents)
{
    View whole;
    view_copy(&whole, view);
    view->rank = axis + count;
    int64_t stride = whole.strides[axis];
    for (int part = count - 1; part >= 0; part--) {
        view->dims[axis + part] = extents[part];
        view->strides[axis + part] = stride;
        stride = saturating_mul(stride, extents[part]);
    }
    for (int later = axis + 1; later < whole.rank; later++) {
        view_append(view, whole.dims[later], whole.strides[later]);
    }
}

void view_insert_axis(View *view, int axis, int64_t extent)
{
    for (int later = view->rank++; later > axis; later--) {
        view->dims[later] = view->dims[later - 1];
        view->strides[later] = view->strides[later - 1];
    }
    view->dims[axis] = extent;
    view->strides[axis] = 0;
}

void view_swap_axes(View *view, int a, int b)
{
    const int64_t extent = view->dims[a];
    const int64_t stride = view->strides[a];
    view->dims[a] = view->dims[b];
    view->strides[a] = view->strides[b];
    view->dims[b] = extent;
    view->strides[b] = stride;
}

/* The extent of the axis that is `from_end` before the last, which is 1 beyond the rank. */
static int64_t extent_from_end(const View *view, int from_end)
{
    return from_end < view->rank ? view->dims[view->rank - 1 - from_end] : 1;
}

bool view_broadcast_with(View *view, const View *other)
{
    if (view_has_shape(view, other->rank, other->dims)) {
        return true;
    }
    const int rank = view->rank > other->rank ? view->rank : other->rank;
    int64_t dims[MAX_RANK];
    for (int from_end = 0; from_end < rank; from_end++) {
        const int64_t a = extent_from_end(view, from_end);
        const int64_t b = extent_from_end(other, from_end);
        if (a != b && a != 1 && b != 1) {
            return false;
        }
        dims[rank - 1 - from_end] = a == 1 ? b : a;
    }
    view_init(view, view->dtype, rank, dims);
    return true;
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

void view_make_dense_like(View *view, const View *model)
{
    /* An axis steps over all those that the model nests inside it. Ties stay row-major. */
    for (int axis = 0; axis < view->rank; axis++) {
        const uint64_t step = abs64(model->strides[axis]);
        view->strides[axis] = 1;
        for (int inner = 0; inner < view->rank; inner++) {
            const uint64_t inner_step = abs64(model->strides[inner]);
            if (inner_step < step || (inner_step == step && inner > axis)) {
                view->strides[axis] = saturating_mul(view->strides[axis], view->dims[inner]);
            }
        }
    }
}

bool view_is_nested(const View *view)
{
    for (int axis = 0; axis < view->rank; axis++) {
        const uint64_t stride = abs64(view->strides[axis]);
        uint64_t span = 0;
        for (int inner = 0; inner < view->rank; inner++) {
            if (inner != axis && abs64(view->strides[inner]) <= stride) {
                span += (uint64_t)(view->dims[inner] - 1) * abs64(view->strides[inner]);
            }
        }
        if (view->dims[axis] > 1 && span >= stride) {
            return false;
        }
    }
    return true;
}

bool views_lie_alike(const View *a, const View *b)
{
    if (dtype_size(a->dtype) != dtype_size(b->dtype)) {
        return false;
    }
    for (int from_end = 0; from_end < a->rank || from_end < b->rank; from_end++) {
        const int64_t extent = extent_from_end(a, from_end);
        if (extent != extent_from_end(b, from_end)) {
            return false;
        }
        if (extent > 1 &&
            a->strides[a->rank - 1 - from_end] != b->strides[b->rank - 1 - from_end]) {
            return false;
        }
    }
    return true;
}

/* How many bytes the elements span if addresses are taken modulo `period`. */
static uint64_t width_in_period(const View *view, uint64_t period)
{
    const uint64_t size = (uint64_t)dtype_size(view->dtype);
    uint64_t width = size;
    for (int axis = 0; axis < view->rank; axis++) {
        width += (uint64_t)(view->dims[axis] - 1) * (abs64(view->strides[axis]) * size % period);
    }
    return width;
}

bool views_interleave(const View *a, uintptr_t a_begin, const View *b, uintptr_t b_begin)
{
    for (int axis = 0; axis < a->rank; axis++) {
        const uint64_t period = abs64(a->strides[axis]) * (uint64_t)dtype_size(a->dtype);
        if (a->dims[axis] == 1 || period == 0) {
            continue;
        }
        const uint64_t b_start = (b_begin % period + period - a_begin % period) % period;
        if (width_in_period(a, period) <= b_start &&
            width_in_period(b, period) <= period - b_start) {
            return true;
        }
    }
    return false;
}

/* Elements under a byte are packed, so the ends are found in bits. */
static bool byte_range(aclDataType dtype, int64_t lowest, int64_t highest, ByteRange *range)
{
    __extension__ typedef __int128 Bits;
    const Bits bits = dtype_info(dtype)->bits;
    const Bits begin = lowest * bits >> 3;
    const Bits end = (highest * bits + bits + 7) >> 3;
    *range = (ByteRange){(int64_t)begin, (int64_t)end};
    return range->begin == begin && range->end == end;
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
    return byte_range(view->dtype, lowest, highest, range);
}

bool run_byte_range(aclDataType dtype, int64_t first, int64_t count, ByteRange *range)
{
    int64_t last = 0;
    return checked_add(first, count - 1, &last) && byte_range(dtype, first, last, range);
}

Phrase phrase_position(const View *view, int64_t element)
{
    int64_t position[MAX_RANK];
    for (int axis = view->rank - 1; axis >= 0; axis--) {
        position[axis] = element % view->dims[axis];
        element /= view->dims[axis];
    }
    return view->rank > 0 ? phrase_ints(position, (size_t)view->rank) : phrase("%s", "");
}
