/* What matrix products and convolutions share: out = start + alpha * left @ right, in tiles.
 *
 * A tile's sums are floats in scratch, and take the depth in chunks. For each chunk, the owner
 * makes panels of `right` in float, and these meet all the tile's rows of `left`:
 *
 *                          +-------+-------+
 *                    chunk | panel | panel |   right
 *            chunk         +-------+-------+
 *          +-------+       +---------------+
 *     left |       |       |     sums      |
 *          +-------+       +---------------+
 *
 * With few rows and packed columns, `right` is read in place instead, by dot products.
 *
 * The order of a sum depends on the chunks alone, so tiles may be cut to suit the threads. */
#pragma once

#include "executor/launch.h"
#include "iterator/block.h"
#include "kernels/matmul/kernels.h"

/* Made in phase 1. */
typedef struct {
    Isa isa;
    int64_t batches;
    int64_t rows;
    int64_t columns;
    int64_t depth; /* may be 0 */
    /* For few rows, where reading `right` sets the pace: it is packed by columns, or else not. */
    bool by_dots;
    bool by_rows;
    bool quantized;

    /* Set by product_tiling_finish. */
    const MatmulKernels *kernels;
    int64_t chunk;
    int64_t most_rows;
    int64_t most_columns;
} ProductTiling;

/* The Work lacks only `run`. */
Work product_tiling_finish(ProductTiling *tiling);

typedef struct {
    const ProductTiling *tiling;
    const Launch *launch;
    int64_t batch;
    Span rows;
    Span columns;

    /* In scratch. Index 0 is the tile's first row or column. */
    FloatRows sums;
    float *left_buffer;
    float *panels;
    float *group_buffers[2];
    double *totals;
    char *block_scratch;
} ProductTile;

typedef void TileFunction(const void *context, const ProductTile *tile);

void for_each_product_tile(const ProductTiling *tiling, const Launch *launch, TileFunction *run,
                           const void *context);

/* Sets the sums to `factor` times a matrix that has all rows and columns, or to 0 if that is null.
 */
void tile_start(const ProductTile *tile, const Matrix *start, float factor);

/* Adds one chunk's terms to the sums. */
typedef void ChunkFunction(const void *context, const ProductTile *tile, Span depth);

void tile_sum_chunks(const ProductTile *tile, ChunkFunction *add, const void *context);

/* Writes these rows and columns of `right` to a panel. */
typedef void PanelFunction(const void *context, const ProductTile *tile, FloatRows panel,
                           Span depth, Span columns);

/* For a ChunkFunction. `left` has all rows and the whole depth. */
void tile_multiply(const ProductTile *tile, Span depth, float alpha, const Matrix *left,
                   PanelFunction *load, const void *context);

/* Rounds the sums, from the tile's column `first` on, into `out`, which has the tile's rows. */
void tile_store(const ProductTile *tile, int64_t first, Block out);

/* The same for any floats, in rows of at most BLOCK_ELEMENTS. */
void store_sums(Block out, FloatRows sums, Isa isa, char *scratch);

static inline int64_t store_scratch_bytes(int64_t columns)
{
    return BLOCK_COPY_BUFFERS * block_buffer_bytes(columns);
}

static inline Block block_of_matrix(Matrix matrix)
{
    const int64_t size = dtype_size(matrix.dtype);
    return (Block){.data = (char *)matrix.data,
                   .dtype = matrix.dtype,
                   .rows = matrix.rows,
                   .columns = matrix.columns,
                   .row_step = matrix.row_stride * size,
                   .column_step = matrix.column_stride * size};
}
