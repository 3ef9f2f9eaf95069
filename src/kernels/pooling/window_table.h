/* Pooling with the windows given as tables, which lets one kernel serve regular, dilated and
 * adaptive windows, and the backward pass too: there, a cell's "window" is the windows that hold
 * it. */
#pragma once

#include "kernels/pooling/window.h"

/* `count` inputs from `first`, a step apart. There may be none. */
typedef struct {
    int64_t first;
    int64_t count;
} Taps;

typedef struct {
    int64_t input;
    int64_t output;
    int64_t step;
    const Taps *taps; /* for each output */
    /* Sums only. Forward: a divisor for each output. Backward: a weight for each input. */
    const float *factors;
} TableAxis;

/* Planar kernels first reduce each column, then pick the taps of several outputs at once from two
 * vectors of the reduced row. A Pick is the next `outputs` of the row, for which that works. */
typedef struct {
    int64_t input; /* where the two vectors start */
    int32_t outputs;
    int32_t taps; /* the most that one has; LONG_WINDOW for a single output that does not fit */
} Pick;

enum { LONG_WINDOW = -1, MAX_PICKED_TAPS = 16 };

typedef struct {
    TableAxis rows;
    TableAxis columns;
    int64_t channels; /* in a pixel */
    bool backward;

    const Pick *picks;
    /* For each 32 bits of an output row in float or double, and a vector beyond: which 32 bits of
     * the two vectors are its first tap, and how many taps it has. */
    const int32_t *first_words;
    const int32_t *tap_counts;

    void *indices; /* argmax only; laid out as the output */
    int64_t index_size;
} WindowTable;

/* Planar kernels need scratch: for each row of the tile, and for one more, taps_row_bytes. */
typedef void TableKernel(const WindowTable *pool, const PoolTile *tile, char *scratch);

/* Room for a reduced row and its indices, in whole vectors, and for the vectors of its last pick.
 */
static inline int64_t taps_row_bytes(int64_t columns, int64_t real_size)
{
    return saturating_mul(ceil_div(columns, CACHE_LINE / real_size), 2 * (int64_t)CACHE_LINE);
}

/* The gradient of max pooling, for some cells of one plane. */
typedef struct {
    const void *gradient; /* these three point at the plane */
    const void *indices;
    void *result;
    int64_t index_size;
    int64_t channels;
    int64_t plane_pixels; /* in the result */
    Span cells;           /* the pixels of the result to compute */
    bool in_double;
} MaxBackward;

/* Undilated windows of up to GATHERED_SIDE each way, on a plane of under 2^31 pixels. */
typedef struct {
    Window windows[2];
    WindowTable tables; /* backward */
} GatherWindows;

enum { GATHERED_SIDE = 3 };

typedef struct {
    /* Scratch holds a sum for each channel of the cells and of one more, and MAX_FLOAT_LANES more.
     */
    void (*begin)(const MaxBackward *scatter, void *sums);
    /* Adds what these pixels of the gradient give to the cells. Returns whether one of their
     * indices is in the plane but not among those `expected`. */
    bool (*add)(const MaxBackward *scatter, Span pixels, Span expected, void *sums);
    void (*finish)(const MaxBackward *scatter, const void *sums);
    /* Does the work of those three for these rows, but gives up and returns true at an index that
     * is in the plane and not in its window. Scratch holds window_overlap rows of windows, with 8
     * bytes for each channel, in whole vectors. */
    bool (*gather)(const MaxBackward *scatter, const GatherWindows *gather, Span rows,
                   void *scratch);
} MaxBackwardKernels;
