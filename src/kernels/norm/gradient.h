/* The backward pass of batch normalization, where g is the gradient of y and
 * h = (x - mean) * reciprocal_root. */
#pragma once

#include "kernels/norm/normalize.h"

/* For each set. The gradient of x is (g - mean_g - h * mean_gh) * scale. */
typedef struct {
    float *mean;
    float *reciprocal_root;
    float *mean_g;
    float *mean_gh;
    float *scale;
} GradientFactors;

typedef struct {
    /* These store sum(g) in `sum` and sum(g * (x - mean)) in `squares`, with a pivot of 0, so that
     * partial results merge as moments do. */
    void (*sum_runs)(const void *g, const void *x, const Runs *runs, const float *means,
                     Moments sums);
    void (*sum_columns)(const void *g, const void *x, const Columns *columns, const float *means,
                        Moments sums);
    /* These write the gradient of x. `result` may be `g`. */
    void (*finish_runs)(const void *g, const void *x, void *result, const Runs *runs,
                        const GradientFactors *factors);
    void (*finish_columns)(const void *g, const void *x, void *result, const Columns *columns,
                           const GradientFactors *factors);
} GradientKernels;
