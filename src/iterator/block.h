/* A small matrix of a tensor's elements, and copying one to another with a cast. */
#pragma once

#include "base/dtype.h"
#include "base/settings.h"

/* The most elements that pass through a buffer at once. A few such buffers fit the L1 cache. */
enum { BLOCK_ELEMENTS = 1024 };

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

/* How many such buffers block_copy needs as scratch, if the dtypes differ. */
enum { BLOCK_COPY_BUFFERS = 3 };

/* The blocks have one shape, and are disjoint or exactly the same elements. */
void block_copy(const Block *to, const Block *from, Isa isa, char *scratch);

/* The elements of `block`, packed and as `dtype`: where they are, or else copied to `buffer`. */
const void *block_load(const Block *block, aclDataType dtype, void *buffer, Isa isa, char *scratch);
