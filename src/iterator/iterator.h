/* Walks any number of strided operands together, over one shape to which they all broadcast.
 *
 * Axes of extent 1 are dropped, the others sorted by the first operand's strides, and neighbours
 * merged where every operand allows it. Axis 0 is then the columns, axis 1 the rows, and the rest
 * count planes. For a packed [8, 16, 64] plus a [64]:
 *
 *     axis       extent   step of out   step of self   step of other
 *     columns    64       4             4              4
 *     rows       128      256           256            0
 *
 * Planes are cut into tiles, which threads share out as items, and tiles into blocks, which fit a
 * buffer. The cuts depend on shapes and strides alone, never on the number of threads. */
#pragma once

#include "descriptors/view.h"
#include "iterator/block.h"

typedef struct {
    int rank; /* at least 2 */
    int64_t extents[MAX_RANK];
} Axes;

typedef struct {
    aclDataType dtype;
    int64_t steps[MAX_RANK]; /* in bytes, along each of the Axes */
} Strides;

/* Sets `axes`, and the strides of each of the `count` views, for the non-empty shape `dims`. The
 * views line up with its last axes, and repeat along those that they lack or have as 1. */
void axes_init(Axes *axes, int rank, const int64_t *dims, const View *const *views,
               Strides *strides, int count);

/* The product of the extents from axis `first` on. */
int64_t axes_count(const Axes *axes, int first);

/* In bytes, of position `index` among the axes from `first` on. */
int64_t axes_offset(const Axes *axes, const Strides *strides, int first, int64_t index);

/* The elements of a non-empty view, numbered in row-major order. */
typedef struct {
    Axes axes;
    Strides strides;
} Flat;

void flat_init(Flat *flat, const View *view);

static inline int64_t flat_offset(const Flat *flat, int64_t element)
{
    return axes_offset(&flat->axes, &flat->strides, 0, element);
}

/* The elements from `first` on that lie at equal steps, as a row. */
Block flat_run(const Flat *flat, void *data, int64_t first);

/* A row of this length is worth a call of a kernel. Shorter ones share a block, although that may
 * put more operands through buffers. */
enum { LONG_ROW = 128 };

typedef struct {
    Axes axes;
    int64_t tile_planes;
    int64_t tile_rows;
    int64_t tile_columns;
    int64_t block_rows;
    int64_t block_columns;
    int64_t items;
} Iterator;

/* Walks the shape of the first view. A buffer of iterator_buffer_bytes holds any block. */
void iterator_init(Iterator *iterator, const View *const *views, Strides *strides, int count);

/* The same, quickly, for operands that are all one run of `length` packed elements. Only the dtypes
 * of the views are used. */
void iterator_init_flat(Iterator *iterator, const View *const *views, Strides *strides, int count,
                        int64_t length);

/* Where a block lies. */
typedef struct {
    int64_t plane[MAX_RANK]; /* along each axis from 2 on */
    Span rows;
    Span columns;
} Position;

typedef void BlockVisitor(const void *context, const Position *position, void *scratch);

/* Visits each block of one item. */
void iterator_visit(const Iterator *iterator, int64_t item, BlockVisitor *visit,
                    const void *context, void *scratch);

/* In bytes, from an operand's element [0, ..., 0] to its block. */
static inline int64_t iterator_offset(const Iterator *iterator, const Strides *strides,
                                      const Position *position)
{
    const int64_t *steps = strides->steps;
    int64_t offset = position->rows.begin * steps[1] + position->columns.begin * steps[0];
    for (int axis = 2; axis < iterator->axes.rank; axis++) {
        offset += position->plane[axis] * steps[axis];
    }
    return offset;
}

/* An operand's block, given the address of its element [0, ..., 0]. */
static inline Block iterator_block(const Iterator *iterator, const Strides *strides, void *data,
                                   const Position *position)
{
    const int64_t *steps = strides->steps;
    return (Block){.data = (char *)data + iterator_offset(iterator, strides, position),
                   .dtype = strides->dtype,
                   .rows = span_length(position->rows),
                   .columns = span_length(position->columns),
                   .row_step = steps[1],
                   .column_step = steps[0]};
}

/* Whether every block of this operand is packed and has this dtype. */
bool iterator_is_packed(const Iterator *iterator, const Strides *strides, aclDataType dtype);

/* Makes blocks as wide as tiles, for work on packed operands, which needs no buffers. */
static inline void iterator_widen_blocks(Iterator *iterator)
{
    if (iterator->block_rows == 1) {
        iterator->block_columns = iterator->tile_columns;
    }
}

/* Makes each block a whole plane of a tile, for work that takes strided blocks as they are. */
static inline void iterator_use_whole_tiles(Iterator *iterator)
{
    iterator->block_rows = iterator->tile_rows;
    iterator->block_columns = iterator->tile_columns;
}

static inline int64_t iterator_buffer_bytes(const Iterator *iterator)
{
    const int64_t count = iterator->block_rows * iterator->block_columns;
    return round_up(block_buffer_bytes(count), CACHE_LINE);
}
