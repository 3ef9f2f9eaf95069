/* Pooling kernels that read their windows from tables, so that one kernel serves regular, dilated
 * and adaptive windows. It serves the backward pass too, with the tables transposed: for each input
 * of the forward pass, they list the windows that contain it.
 *
 * With the taps (i, j) of an output, and r and c the factors of the two axes:
 *
 *     SUM            y[row][column] = sum(x[i][j]) / (r[row] * c[column])
 *     WEIGHTED_SUM   y[row][column] = sum(x[i][j] * r[i] * c[j])
 *     MAXIMUM        y[row][column] = max(x[i][j]), and its index in the plane
 */
#pragma once

#include "kernels/pooling/window.h"

typedef enum { SUM, WEIGHTED_SUM, MAXIMUM, REDUCTION_COUNT } Reduction;

/* The taps of one output, which are the inputs that it reads: `count` of them from `first`, the
 * axis's `step` apart. There may be none. */
typedef struct {
    int64_t first;
    int64_t count;
} Taps;

/* The tables may cover only a part of the axis. */
typedef struct {
    int64_t input;
    int64_t output;
    int64_t step;
    /* Outputs this far apart share most of their taps. 0 if too few are shared to gain by it. */
    int64_t period;
    Span outputs;
    Span inputs;          /* in which their taps lie */
    const Taps *taps;     /* for each of those outputs */
    const float *factors; /* the same, but with WEIGHTED_SUM for each of those inputs */
} TableAxis;

static inline Taps axis_taps(const TableAxis *axis, int64_t output)
{
    return axis->taps[output - axis->outputs.begin];
}

/* The inputs in which the taps of these outputs lie. */
static inline Span inputs_read(const TableAxis *axis, Span outputs)
{
    Span read = {INT64_MAX, 0};
    for (int64_t output = outputs.begin; output < outputs.end; output++) {
        const Taps taps = axis_taps(axis, output);
        if (taps.count > 0) {
            read = (Span){min64(read.begin, taps.first),
                          max64(read.end, taps.first + (taps.count - 1) * axis->step + 1)};
        }
    }
    return (Span){min64(read.begin, read.end), read.end};
}

/* The commonest windows along a row, by their width and stride. EACH_TWICE is the gradient of
 * PAIRS. Padding may take only the columns that a window shares with the one before. */
typedef enum { NO_STENCIL, PAIRS, TRIPLES_BY_TWO, TRIPLES_BY_ONE, EACH_TWICE } Stencil;

typedef struct {
    TableAxis rows;
    TableAxis columns;
    int64_t planes;
    int64_t channels; /* in a pixel */
    void *indices;    /* laid out as the output */
    int64_t index_size;
    Stencil stencil;
    int64_t stencil_pad;
} WindowTable;

enum { STENCIL_HEIGHT = 4 };

typedef void TableKernel(const WindowTable *pool, const PoolTile *tile, char *scratch);

/* For MAXIMUM, a plane must have under 2^31 pixels. */
typedef struct {
    /* Visits every tap of every output, with vectors across the channels. */
    TableKernel *direct;
    /* The same with vectors along a window, for one channel and a step of 1. Null for WEIGHTED_SUM.
     */
    TableKernel *long_windows;
    /* For one channel, a Stencil, and up to STENCIL_HEIGHT taps down. */
    TableKernel *stencil;
    /* These two reduce the columns into scratch, and then the rows. Scratch holds two arrays of
     * partial results. Each has a row for each row of the tile, with room for the pixels that it
     * reads or for those that it writes.
     *
     * `separable` pads each pixel to whole vectors. `transposed`, for pixels narrower than a
     * vector, pads the rows and their number instead. It takes whole pixels, and wants each
     * column's divisor once for each channel. */
    TableKernel *separable;
    TableKernel *transposed;
} TableKernels;
