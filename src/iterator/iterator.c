/* Ordering and merging the axes, and cutting them into tiles and blocks. */
#include "iterator/iterator.h"

#include <stdlib.h>

enum {
    TILE_ELEMENTS = 16384,
    /* Where an operand runs across the rows, a block has enough of them to use its whole cache
     * lines. */
    BAND_ROWS = 32,
    BAND_COLUMNS = 128,
    SMALL_PLANE = 256,
};

/* In elements. */
static inline int64_t step_along(const View *view, int rank, int axis)
{
    const int own_axis = axis - (rank - view->rank);
    if (own_axis < 0 || view->dims[own_axis] == 1) {
        return 0;
    }
    return view->strides[own_axis];
}

/* The axes of extent above 1, the shortest step of `view` first. Returns how many there are. */
static int sort_axes(int *order, int rank, const int64_t *dims, const View *view)
{
    int count = 0;
    for (int axis = rank - 1; axis >= 0; axis--) {
        if (dims[axis] == 1) {
            continue;
        }
        const int64_t step = llabs(step_along(view, rank, axis));
        int place = count++;
        for (; place > 0 && llabs(step_along(view, rank, order[place - 1])) > step; place--) {
            order[place] = order[place - 1];
        }
        order[place] = axis;
    }
    return count;
}

/* Whether, in every operand, axis `outer` takes up where the axis before it ends. */
static bool continues(const Axes *axes, const Strides *strides, int count, int outer)
{
    for (int i = 0; i < count; i++) {
        const int64_t *steps = strides[i].steps;
        if (saturating_mul(steps[outer - 1], axes->extents[outer - 1]) != steps[outer]) {
            return false;
        }
    }
    return true;
}

void axes_init(Axes *axes, int rank, const int64_t *dims, const View *const *views,
               Strides *strides, int count)
{
    axes->extents[0] = axes->extents[1] = 1;
    for (int i = 0; i < count; i++) {
        strides[i].dtype = views[i]->dtype;
        strides[i].steps[0] = strides[i].steps[1] = 0;
    }
    int order[MAX_RANK];
    int used = 0;
    for (int k = 0, sorted = sort_axes(order, rank, dims, views[0]); k < sorted; k++) {
        for (int i = 0; i < count; i++) {
            strides[i].steps[used] =
                step_along(views[i], rank, order[k]) * dtype_size(strides[i].dtype);
        }
        if (used > 0 && continues(axes, strides, count, used)) {
            axes->extents[used - 1] *= dims[order[k]];
        } else {
            axes->extents[used++] = dims[order[k]];
        }
    }
    axes->rank = used > 2 ? used : 2;
}

int64_t axes_count(const Axes *axes, int first)
{
    int64_t count = 1;
    for (int axis = first; axis < axes->rank; axis++) {
        count *= axes->extents[axis];
    }
    return count;
}

int64_t axes_offset(const Axes *axes, const Strides *strides, int first, int64_t index)
{
    int64_t offset = 0;
    for (int axis = first; axis < axes->rank - 1; axis++) {
        offset += index % axes->extents[axis] * strides->steps[axis];
        index /= axes->extents[axis];
    }
    return offset + index * strides->steps[axes->rank - 1];
}

void flat_init(Flat *flat, const View *view)
{
    /* The axes are sorted by the first view, so a packed one keeps them in order. */
    View packed;
    view_init(&packed, view->dtype, view->rank, view->dims);
    view_make_dense(&packed, ROW_MAJOR);
    Strides strides[2];
    axes_init(&flat->axes, view->rank, view->dims, (const View *[]){&packed, view}, strides, 2);
    flat->strides = strides[1];
}

Block flat_run(const Flat *flat, void *data, int64_t first)
{
    return (Block){.data = (char *)data + flat_offset(flat, first),
                   .dtype = flat->strides.dtype,
                   .rows = 1,
                   .columns = flat->axes.extents[0] - first % flat->axes.extents[0],
                   .column_step = flat->strides.steps[0]};
}

/* The axis along which some operand steps less far than along the columns, or else 0. */
static int find_transposed_axis(const Axes *axes, const Strides *strides, int count)
{
    for (int i = 1; i < count; i++) {
        const int64_t *steps = strides[i].steps;
        int nearest = 0;
        for (int axis = 1; axis < axes->rank; axis++) {
            if (axes->extents[axis] > 1 && steps[axis] != 0 &&
                llabs(steps[axis]) < llabs(steps[nearest])) {
                nearest = axis;
            }
        }
        if (nearest > 0) {
            return nearest;
        }
    }
    return 0;
}

/* The first axis that makes planes worth a visit, or else the longest. */
static int find_row_axis(const Axes *axes)
{
    int best = 1;
    for (int axis = 2; axis < axes->rank && axes->extents[0] * axes->extents[best] < SMALL_PLANE;
         axis++) {
        best = axes->extents[axis] > axes->extents[best] ? axis : best;
    }
    return best;
}

static void swap(int64_t *a, int64_t *b)
{
    const int64_t old_a = *a;
    *a = *b;
    *b = old_a;
}

void iterator_init(Iterator *iterator, const View *const *views, Strides *strides, int count)
{
    Axes *axes = &iterator->axes;
    axes_init(axes, views[0]->rank, views[0]->dims, views, strides, count);
    const int transposed = find_transposed_axis(axes, strides, count);
    for (int axis = transposed ? transposed : find_row_axis(axes); axis > 1; axis--) {
        swap(&axes->extents[axis - 1], &axes->extents[axis]);
        for (int i = 0; i < count; i++) {
            swap(&strides[i].steps[axis - 1], &strides[i].steps[axis]);
        }
    }

    const int64_t columns = axes->extents[0];
    const int64_t rows = axes->extents[1];
    const bool bands = transposed && rows >= SHORT_ROW;
    iterator->tile_columns = min64(columns, bands ? TILE_ELEMENTS / BAND_ROWS : TILE_ELEMENTS);
    iterator->tile_rows = min64(rows, TILE_ELEMENTS / iterator->tile_columns);
    iterator->tile_planes = TILE_ELEMENTS / (iterator->tile_columns * iterator->tile_rows);
    const int64_t width = min64(columns, bands ? BAND_COLUMNS : BLOCK_ELEMENTS);
    const int64_t height = bands               ? BAND_ROWS * (BAND_COLUMNS / width)
                           : width >= LONG_ROW ? 1
                                               : BLOCK_ELEMENTS / width;
    iterator->block_columns = width;
    iterator->block_rows = min64(rows, height);
    iterator->items = ceil_div(axes_count(axes, 2), iterator->tile_planes) *
                      ceil_div(rows, iterator->tile_rows) *
                      ceil_div(columns, iterator->tile_columns);
}

void iterator_init_flat(Iterator *iterator, const View *const *views, Strides *strides, int count,
                        int64_t length)
{
    for (int i = 0; i < count; i++) {
        strides[i].dtype = views[i]->dtype;
        strides[i].steps[0] = dtype_size(views[i]->dtype);
        strides[i].steps[1] = 0;
    }
    iterator->axes.rank = 2;
    iterator->axes.extents[0] = length;
    iterator->axes.extents[1] = 1;
    iterator->tile_planes = iterator->tile_rows = iterator->block_rows = 1;
    iterator->tile_columns = min64(length, TILE_ELEMENTS);
    iterator->block_columns = min64(length, BLOCK_ELEMENTS);
    iterator->items = ceil_div(length, TILE_ELEMENTS);
}

/* The start of `span`, of at most this length. */
static Span head(Span span, int64_t length)
{
    return (Span){span.begin, span.begin + min64(span_length(span), length)};
}

void iterator_visit(const Iterator *iterator, int64_t item, BlockVisitor *visit,
                    const void *context, void *scratch)
{
    const Axes *axes = &iterator->axes;
    const int64_t across = ceil_div(axes->extents[0], iterator->tile_columns);
    const int64_t down = ceil_div(axes->extents[1], iterator->tile_rows);
    const Span columns = span_piece(item % across, iterator->tile_columns, axes->extents[0]);
    const Span rows = span_piece(item / across % down, iterator->tile_rows, axes->extents[1]);
    const Span planes =
        span_piece(item / across / down, iterator->tile_planes, axes_count(axes, 2));

    Position at;
    for (int64_t axis = 2, rest = planes.begin; axis < axes->rank; rest /= axes->extents[axis++]) {
        at.plane[axis] = rest % axes->extents[axis];
    }
    for (int64_t plane = planes.begin; plane < planes.end; plane++) {
        for (int64_t row = rows.begin; row < rows.end; row = at.rows.end) {
            at.rows = head((Span){row, rows.end}, iterator->block_rows);
            for (int64_t column = columns.begin; column < columns.end; column = at.columns.end) {
                at.columns = head((Span){column, columns.end}, iterator->block_columns);
                visit(context, &at, scratch);
            }
        }
        for (int axis = 2; axis < axes->rank && ++at.plane[axis] == axes->extents[axis]; axis++) {
            at.plane[axis] = 0;
        }
    }
}

bool iterator_is_packed(const Iterator *iterator, const Strides *strides, aclDataType dtype)
{
    const Block block = {.dtype = strides->dtype,
                         .rows = iterator->block_rows,
                         .columns = iterator->block_columns,
                         .row_step = strides->steps[1],
                         .column_step = strides->steps[0]};
    const bool whole_rows = block.rows == 1 || block.columns == iterator->axes.extents[0];
    return whole_rows && block_is_packed(&block, dtype);
}
