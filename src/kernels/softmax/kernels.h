/* The passes of Softmax and LogSoftmax, in FLOAT. */
#pragma once

#include "kernels/common.h"

/* Floats in and out, as matrices with packed rows. `y` may be `x`. */
typedef struct {
    const char *x;
    char *y;
    int64_t rows;
    int64_t columns;
    int64_t x_step; /* in bytes */
    int64_t y_step;
} SoftmaxTile;

enum { SOFTMAX_LINES = 256 };

/* What the passes of a softmax know of each line. */
typedef struct {
    float peaks[SOFTMAX_LINES];
    float divisors[SOFTMAX_LINES]; /* the reciprocal of the whole sum, or its logarithm */
    double sums[SOFTMAX_LINES];
    double ties[SOFTMAX_LINES]; /* terms equal to the peak, if they are kept out of the sum */
} SoftmaxTotals;

typedef void SoftmaxPass(SoftmaxTotals *totals, const SoftmaxTile *tile);

/* Each pass takes all the tiles of some lines before the next one starts. Unless it is for the
 * logarithm, `add_terms` leaves exp(x - peak) in `y`, and `finish` reads only that. */
typedef struct {
    void (*start)(SoftmaxTotals *totals, int64_t lines);
    SoftmaxPass *find_peaks;
    SoftmaxPass *add_terms;
    void (*conclude)(SoftmaxTotals *totals, int64_t lines);
    SoftmaxPass *finish;
} SoftmaxPasses;

typedef struct {
    SoftmaxPasses passes[2][2]; /* [for the logarithm][the lines are the columns] */
} SoftmaxKernels;

extern const SoftmaxKernels *const softmax_kernels[ISA_COUNT][ENUM_SET_LIMIT];
