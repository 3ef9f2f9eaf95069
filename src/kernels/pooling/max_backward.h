/* The kernels for the gradient of max pooling. */
#pragma once

#include "kernels/pooling/window_table.h"

/* The gradient of max pooling, for some cells (pixels of the result) of one plane. */
typedef struct {
    const void *gradient; /* these three point at the plane */
    const void *indices;
    void *result;
    int64_t index_size;
    int64_t channels;
    int64_t plane_pixels; /* in the result */
    Span cells;           /* the pixels of the result to compute */
} MaxBackward;

/* Undilated windows of up to GATHERED_SIDE each way, on a plane of under 2^30 pixels. */
typedef struct {
    Window windows[2];
    TableAxis rows;    /* backward */
    TableAxis columns; /* not for one channel */
} GatherWindows;

enum { GATHERED_SIDE = 3 };

/* To gather, so many rows of windows are kept decoded. It is a power of two. */
static inline int64_t decoded_rows(const Window *rows)
{
    return window_overlap(rows) == 3 ? 4 : window_overlap(rows);
}

/* The entries of 8 bytes in one of them. */
static inline int64_t decoded_row_size(const Window *columns, int64_t channels, int64_t lanes)
{
    return channels == 1 ? round_up(columns->input / 2 + 1, lanes) + 2 * lanes
                         : saturating_mul(columns->output, round_up(channels, lanes));
}

typedef struct {
    /* Adds what these pixels of the gradient give to the cells' sums. Returns whether one of their
     * indices is in the plane, but neither among the cells nor among those `expected`. */
    bool (*add)(const MaxBackward *scatter, Span pixels, Span expected, double *sums);
    /* Rounds the sums into the result, and zeroes them. It takes them in whole vectors. */
    void (*finish)(const MaxBackward *scatter, double *sums);
    /* Does the work of those two for these rows, but gives up and returns true at an index that is
     * in the plane and not in its window. It wants a vector of channels, or else just one, with
     * columns at stride 2 and padded by at most 1. Scratch holds the decoded rows. */
    bool (*gather)(const MaxBackward *scatter, const GatherWindows *gather, Span rows,
                   void *scratch);
} MaxBackwardKernels;
