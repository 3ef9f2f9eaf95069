/* The kernels that all normalizations share: moments, statistics, and scale and shift. A set is the
 * elements that are normalized together, such as a channel in batch normalization or a row in layer
 * normalization. */
#pragma once

#include "kernels/common.h"

/* For each set, the sums of d and d * d, where d = x - pivot. The pivot is a float near the mean
 * and is kept apart from the sums, so a large mean costs no accuracy. With an infinity in the set
 * and no NaN, `squares` is infinite. */
typedef struct {
    double *pivot;
    double *sum;
    double *squares;
} Moments;

/* The mean is pivot + offset; the variance is biased. */
typedef struct {
    double *pivot;
    double *offset;
    double *variance;
} Statistics;

typedef enum {
    SPREAD_VARIANCE,
    /* With an infinity and no NaN, the variance is infinite and infinite inputs stay in y. */
    SPREAD_VARIANCE_KEEPING_INFINITY,
    /* For RMS normalization: the mean counts as 0. */
    SPREAD_MEAN_SQUARE,
} Spread;

/* y = (x - centre) * scale + shift */
typedef struct {
    float *centre;
    float *scale;
    float *shift;
} Affine;

/* Set i is `count` runs of `length` elements, `stride` apart, from element i * `set_stride`. */
typedef struct {
    int64_t sets;
    int64_t set_stride;
    int64_t count;
    int64_t stride;
    int64_t length;
    int64_t origin; /* where the first run starts in its tensor */
} Runs;

/* A matrix whose rows are `pitch` elements apart. Each column is a set. */
typedef struct {
    int64_t rows;
    int64_t pitch;
    int64_t width;
} Columns;

typedef struct {
    void (*measure_runs)(const void *x, const Runs *runs, Moments moments);
    /* Reads the matrix more than once, so it should fit the cache. `pivots` is scratch. */
    void (*measure_columns)(const void *x, const Columns *columns, Moments moments, float *pivots);
    /* Adds sets of `from_size` elements to those in `into`. Touches exactly `sets` entries. */
    void (*merge)(Moments into, Moments from, int64_t from_size, int64_t sets);
    /* Sets each entry of `into` to the moments of `group` consecutive ones, all of `from_size`. */
    void (*merge_groups)(Moments into, Moments from, int64_t from_size, int64_t sets,
                         int64_t group);
    /* Turns the moments of sets of `size` elements into statistics, in place. */
    Statistics (*conclude)(Moments moments, int64_t size, int64_t sets, Spread spread);

    /* Entry i comes from gamma[i], beta[i] and the statistics of set i / group. A null gamma means
     * 1, and a null beta 0. An entry that float cannot hold accurately is marked by an infinite
     * scale, and the result is then false. */
    bool (*find_affine)(Statistics statistics, int64_t group, double epsilon,
                        const LooseFloat *gamma, const LooseFloat *beta, int64_t count,
                        Affine affine);
    /* These may work in place. scale_runs takes one run a set. After the affine step, it multiplies
     * element i of each run by weight[i] and adds bias[i], where these are not null. */
    void (*scale_runs)(const void *x, void *y, const Runs *runs, Affine affine,
                       const LooseFloat *weight, const LooseFloat *bias);
    void (*scale_columns)(const void *x, void *y, const Columns *columns, Affine affine);
} NormalizeKernels;

static inline Moments moments_from(Moments moments, int64_t first)
{
    return (Moments){moments.pivot + first, moments.sum + first, moments.squares + first};
}

static inline Statistics statistics_in(Moments concluded)
{
    return (Statistics){concluded.pivot, concluded.sum, concluded.squares};
}

static inline double statistics_mean(Statistics statistics, int64_t set)
{
    return statistics.pivot[set] + statistics.offset[set];
}
