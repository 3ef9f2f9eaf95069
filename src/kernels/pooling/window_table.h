/* Pooling kernels that read their windows from tables, so that one kernel serves regular, dilated
 * and adaptive windows. It serves the backward pass too, with the tables transposed: for each input
 * of the forward pass, they list the windows that contain it. */
#pragma once

#include "kernels/pooling/window.h"

/* The taps of one output, which are the inputs that it reads: `count` of them from `first`, the
 * axis's `step` apart. There may be none. */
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

/* Planar (NCHW) kernels first reduce each column of a row of windows. They then load two vectors of
 * that reduced row, and shuffle tap t of several outputs into one vector. For windows of 3, with
 * stride 2 and 4 lanes:
 *
 *     loaded   a b c d | e f g h
 *     tap 0    a c e
 *     tap 1    b d f       3 outputs, as a fourth would need a ninth input
 *     tap 2    c e g
 *
 * A Pick is one such group of consecutive outputs. */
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
    /* The shuffles' operands, with an entry for each 32-bit word of an output row (two for a
     * double) and a vector of padding: the word of the two vectors that holds the output's first
     * tap, and its number of taps. */
    const int32_t *first_words;
    const int32_t *tap_counts;

    void *indices; /* max_with_indices only; laid out as the output */
    int64_t index_size;
} WindowTable;

/* Planar kernels need taps_row_bytes of scratch for each row of the tile, and for one more. */
typedef void TableKernel(const WindowTable *pool, const PoolTile *tile, char *scratch);

/* Room for a reduced row and its indices in whole vectors, and for the loads of its last Pick. */
static inline int64_t taps_row_bytes(int64_t columns, int64_t real_size)
{
    return saturating_mul(ceil_div(columns, CACHE_LINE / real_size), 2 * (int64_t)CACHE_LINE);
}

/* The gradient of max pooling, for some cells (pixels of the result) of one plane. */
typedef struct {
    const void *gradient; /* these three point at the plane */
    const void *indices;
    void *result;
    int64_t index_size;
    int64_t channels;
    int64_t plane_pixels; /* in the result */
    Span cells;           /* the pixels of the result to compute */
    bool in_double;       /* the sums are doubles */
} MaxBackward;

/* Undilated windows of up to GATHERED_SIDE each way, on a plane of under 2^31 pixels. */
typedef struct {
    Window windows[2];
    WindowTable tables; /* backward */
} GatherWindows;

enum { GATHERED_SIDE = 3 };

typedef struct {
    /* Zeroes `sums`, which has room for each channel of the cells and of one spare cell, plus
     * MAX_FLOAT_LANES entries. */
    void (*begin)(const MaxBackward *scatter, void *sums);
    /* Adds what these pixels of the gradient give to the cells. Returns whether one of their
     * indices is in the plane but not among those `expected`. */
    bool (*add)(const MaxBackward *scatter, Span pixels, Span expected, void *sums);
    /* Rounds the sums into the result. */
    void (*finish)(const MaxBackward *scatter, const void *sums);
    /* Does the work of those three for these rows, but gives up and returns true at an index that
     * is in the plane and not in its window. Scratch holds window_overlap rows of windows, with 8
     * bytes for each channel, in whole vectors. */
    bool (*gather)(const MaxBackward *scatter, const GatherWindows *gather, Span rows,
                   void *scratch);
} MaxBackwardKernels;
