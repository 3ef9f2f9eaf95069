/* How a tensor's elements lie in memory. */
#pragma once

#include <stdbool.h>

#include "base/dtype.h"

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

/* A nesting of the axes in memory: row-major, but for one axis that has moved. Zeros are row-major;
 * {1, 3} is an NCHW view of channels-last memory. */
typedef struct {
    int axis;
    int position;
} AxisOrder;

/* Half-open, and in bytes from the base address. */
typedef struct {
    int64_t begin;
    int64_t end;
} ByteRange;

void view_copy(View *to, const View *from);

/* The number of elements; -1 if an extent is negative or the size in bytes overflows. */
int64_t view_count(const View *view);

/* Whether the elements are packed in this order. Axes of extent 1 do not count. */
bool view_is_dense(const View *view, AxisOrder order);
void view_make_dense(View *view, AxisOrder order);

/* What a non-empty view spans. False if that overflows. */
bool view_byte_range(const View *view, ByteRange *range);

static inline Phrase phrase_shape(const View *view)
{
    return phrase_ints(view->dims, (size_t)view->rank);
}
