/* How a tensor's elements lie in memory. */
#pragma once

#include <stdbool.h>

#include "base/dtype.h"
#include "base/span.h"

enum { MAX_RANK = 25 };

/* Offset and strides count elements. Only the first `rank` dims and strides are ever set. */
typedef struct {
    aclDataType dtype;
    aclFormat format;
    int rank;
    int64_t offset;
    int64_t dims[MAX_RANK];
    int64_t strides[MAX_RANK];
} View;

/* Whether an index, which may count from the end, lies on an axis. It is then made non-negative. */
static inline bool wrap_index(int64_t *index, int64_t extent)
{
    *index += *index < 0 ? extent : 0;
    return (uint64_t)*index < (uint64_t)extent;
}

/* A nesting of the axes in memory: row-major, but for one axis that has moved to another position.
 * {1, 3} is an NCHW view of channels-last memory. */
typedef struct {
    int axis;
    int position;
} AxisOrder;

#define ROW_MAJOR ((AxisOrder){0})

/* Half-open, and in bytes from the base address. */
typedef struct {
    int64_t begin;
    int64_t end;
} ByteRange;

/* Tagged ND, at offset 0, and with all strides 0. */
void view_init(View *view, aclDataType dtype, int rank, const int64_t *dims);
void view_copy(View *to, const View *from);

/* The number of elements; -1 if an extent is negative or the size in bytes overflows. */
int64_t view_count(const View *view);

static inline bool view_has_shape(const View *view, int rank, const int64_t *dims)
{
    bool same = view->rank == rank;
    for (int axis = 0; same && axis < rank; axis++) {
        same = view->dims[axis] == dims[axis];
    }
    return same;
}

/* Rank 0 counts as one axis of extent 1. */
static inline int64_t view_extent(const View *view, int axis)
{
    return view->rank > 0 ? view->dims[axis] : 1;
}

/* 0 on an axis of extent 1, whose stride may be anything, and so must not enter a product. */
static inline int64_t view_stride(const View *view, int axis)
{
    return view->dims[axis] > 1 ? view->strides[axis] : 0;
}

/* Of the axis that is `from_end` before the end: 0 if the view repeats along it, as in
 * broadcasting. */
static inline int64_t view_stride_from_end(const View *view, int from_end)
{
    return from_end <= view->rank ? view_stride(view, view->rank - from_end) : 0;
}

/* view_stride in bytes. */
static inline int64_t view_step(const View *view, int axis)
{
    return view_stride(view, axis) * dtype_size(view->dtype);
}

/* Adds a last axis. */
static inline void view_append(View *view, int64_t extent, int64_t stride)
{
    view->dims[view->rank] = extent;
    view->strides[view->rank++] = stride;
}

/* Replaces `axis` with `count` axes of these extents, whose product is its extent. */
void view_split_axis(View *view, int axis, int count, const int64_t *extents);

/* Adds an axis of stride 0, which then has this position. */
void view_insert_axis(View *view, int axis, int64_t extent);

void view_swap_axes(View *view, int a, int b);

/* Grows the shape of `view` to that which it and `other` broadcast to, as in NumPy. False, with
 * `view` unchanged, if there is none. */
bool view_broadcast_with(View *view, const View *other);

/* Whether the elements are packed in this order. Axes of extent 1 do not count. */
bool view_is_dense(const View *view, AxisOrder order);
void view_make_dense(View *view, AxisOrder order);

/* Packs `view` with its axes nested as those of `model`, which has the same shape. */
void view_make_dense_like(View *view, const View *model);

/* Whether each axis steps over all that the axes with shorter strides span, which gives each
 * element a place of its own. The view's bytes must be addressable. */
bool view_is_nested(const View *view);

/* Whether two views that start at one address put each element in the same bytes. */
bool views_lie_alike(const View *a, const View *b);

/* Whether two views, whose lowest bytes are at these addresses, take turns in memory without
 * sharing a byte, as different columns of a matrix do. Irregular cases give false. */
bool views_interleave(const View *a, uintptr_t a_begin, const View *b, uintptr_t b_begin);

/* What a non-empty view spans. False if that overflows. */
bool view_byte_range(const View *view, ByteRange *range);
/* The same for `count` packed elements from element `first` on. */
bool run_byte_range(aclDataType dtype, int64_t first, int64_t count, ByteRange *range);

static inline Phrase phrase_shape(const View *view)
{
    return phrase_ints(view->dims, (size_t)view->rank);
}

/* "[0, 2, 1]" for an element counted in row-major order. Empty for rank 0. */
Phrase phrase_position(const View *view, int64_t element);
