/* A small matrix of a tensor's elements, and copying one to another with a cast. */
#pragma once

#include "base/dtype.h"
#include "base/settings.h"
#include "base/span.h"

/* The most elements that pass through a buffer at once. A few such buffers fit the L1 cache. */
enum { BLOCK_ELEMENTS = 1024 };

/* Below this length, a row is not worth a loop of its own. */
enum { SHORT_ROW = 8 };

/* Steps are in bytes, and may be 0 or negative. */
typedef struct {
    char *data;
    aclDataType dtype;
    int64_t rows;
    int64_t columns;
    int64_t row_step;
    int64_t column_step;
} Block;

static inline Block block_packed(void *data, aclDataType dtype, int64_t rows, int64_t columns)
{
    const int64_t size = dtype_size(dtype);
    return (Block){.data = data,
                   .dtype = dtype,
                   .rows = rows,
                   .columns = columns,
                   .row_step = columns * size,
                   .column_step = size};
}

static inline Block block_transposed(Block block)
{
    return (Block){.data = block.data,
                   .dtype = block.dtype,
                   .rows = block.columns,
                   .columns = block.rows,
                   .row_step = block.column_step,
                   .column_step = block.row_step};
}

static inline Block block_columns(Block block, Span columns)
{
    block.data += columns.begin * block.column_step;
    block.columns = span_length(columns);
    return block;
}

static inline Block block_rows(Block block, Span rows)
{
    block.data += rows.begin * block.row_step;
    block.rows = span_length(rows);
    return block;
}

/* As many of the columns from `first` on as a buffer holds of one row. */
static inline Block block_chunk(Block block, int64_t first)
{
    return block_columns(block,
                         (Span){first, first + min64(block.columns - first, BLOCK_ELEMENTS)});
}

static inline Block block_row(Block block, int64_t row)
{
    block.data += row * block.row_step;
    block.rows = 1;
    return block;
}

/* One column, as a row. */
static inline Block block_column(Block block, int64_t column)
{
    return block_row(block_transposed(block), column);
}

/* Whether loops should go down the columns: that has the shorter steps, or the rows are short. */
static inline bool block_favours_columns(const Block *block)
{
    if (min64(block->rows, block->columns) < SHORT_ROW) {
        return block->rows > block->columns;
    }
    return abs64(block->row_step) < abs64(block->column_step);
}

/* Whether a kernel for `dtype` can use the block where it is. */
static inline bool block_is_packed(const Block *block, aclDataType dtype)
{
    const int64_t size = dtype_size(dtype);
    return block->dtype == dtype && (block->columns == 1 || block->column_step == size) &&
           (block->rows == 1 || block->row_step == block->columns * size);
}

/* The size of a buffer for `count` elements of any dtype that casts. */
static inline int64_t block_buffer_bytes(int64_t count)
{
    return count * (int64_t)sizeof(uint64_t);
}

/* How many such buffers block_copy needs as scratch if the dtypes differ, and block_load_via. */
enum { BLOCK_COPY_BUFFERS = 3, BLOCK_VIA_BUFFERS = 4 };

/* Room for the largest block, and scratch for any of the functions below. */
typedef char BlockBuffer[BLOCK_ELEMENTS * sizeof(uint64_t)];
typedef char BlockScratch[BLOCK_VIA_BUFFERS * sizeof(BlockBuffer)];

/* For both: the blocks have the shape of `to`, and are disjoint or exactly the same elements. A
 * move is within one dtype. */
void block_move(Block to, Block from);
void block_copy(const Block *to, const Block *from, Isa isa, char *scratch);

/* The elements of `block`, packed and as `dtype`: where they are, or else copied to `buffer`. */
const void *block_load(const Block *block, aclDataType dtype, void *buffer, Isa isa, char *scratch);

/* The same, but the elements are cast to `via` on their way. */
const void *block_load_via(const Block *block, aclDataType via, aclDataType dtype, void *buffer,
                           Isa isa, char *scratch);

/* Sets the elements of `block` to packed `values` of `dtype`. */
void block_store(const Block *block, const void *values, aclDataType dtype, Isa isa, char *scratch);

void block_zero(const Block *block);
