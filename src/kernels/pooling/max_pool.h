/* Max pooling of [planes][rows][columns] pixels. A pixel is one element of an NCHW tensor, or all
 * the channels of an NHWC one.
 *
 * A row's last vector may run on into the next row, as that is cheaper than a partial access: what
 * is read there is discarded, and what is written is overwritten later. Kernels stop short
 * only at the end of the input, and of their tile's output. */
#pragma once

#include "kernels/pooling/window.h"

typedef struct {
    int64_t planes;
    Window rows; /* both have been through window_trimmed */
    Window columns;
    int64_t pixel_bytes;
} MaxPool;

typedef void MaxPoolKernel(const MaxPool *pool, const PoolTile *tile, char *scratch);

typedef struct {
    /* One window covers each plane, and a pixel is one element. */
    MaxPoolKernel *whole_planes;
    /* One window covers each plane, of MAX_POOL_GROUP pixels or more. Takes parts of pixels. */
    MaxPoolKernel *whole_images;
    /* A pixel is one element. Windows are up to 3 high; across, they are 2 wide and unpadded, or 3
     * wide and padded by at most 1, with stride 2. */
    MaxPoolKernel *pairs;
    /* Windows are up to 3 by 3. */
    MaxPoolKernel *small_windows;
    /* Any window, at a cost that does not depend on it. Wants pixels of a vector or more, and
     * takes parts of pixels. Scratch: the tile's rows, at the input's width. */
    MaxPoolKernel *wide_pixels;
    /* Any window, at a cost that grows with the logarithm of its width. Scratch: the tile's rows at
     * max_pool_pitch, then MAX_POOL_PASS_BYTES and one row, each with max_pool_slack. */
    MaxPoolKernel *narrow_pixels;
    /* Takes its place, and its scratch, where a window 3 or 5 wide is centred on each pixel. */
    MaxPoolKernel *centred;
} MaxPoolKernels;

enum { MAX_POOL_GROUP = 8, MAX_POOL_PASS_BYTES = 8192 };

/* The length of a padded row in pixels. Its leading padding also serves as the trailing padding of
 * the row before. */
static inline int64_t max_pool_pitch(const Window *columns)
{
    int64_t last_start = (columns->output - 1) * columns->stride - columns->pad;
    int64_t reach = saturating_add(last_start, columns->kernel);
    return max64(saturating_add(columns->pad, min64(reach, columns->input)), reach);
}

/* What is read past the last row: its trailing padding, and the rest of the last vectors. */
static inline int64_t max_pool_slack(const MaxPool *pool)
{
    return round_up(pool->columns.kernel * pool->pixel_bytes, CACHE_LINE) + 4 * (int64_t)CACHE_LINE;
}
