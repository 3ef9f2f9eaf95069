/* The kernels that all normalizations share: moments, statistics, and scale and shift. A set is the
 * elements that are normalized together, such as a channel in batch normalization or a row in layer
 * normalization. */
#pragma once

#include <math.h>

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

typedef enum {
    STATISTIC_MEAN,
    STATISTIC_VARIANCE,
    STATISTIC_UNBIASED_VARIANCE,
    STATISTIC_RECIPROCAL_ROOT, /* 1 / sqrt(variance + epsilon) */
    STATISTIC_COUNT,
} Statistic;

/* The statistics of some consecutive sets. */
typedef struct {
    Statistics statistics;
    int64_t count;
    double set_size;
    double epsilon;
} SetStatistics;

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
    /* With SPREAD_MEAN_SQUARE, the moments give nothing else. */
    void (*measure_runs)(const void *x, const Runs *runs, Spread spread, Moments moments);
    /* Reads the matrix more than once, so it should fit the cache. `pivots` is scratch. */
    void (*measure_columns)(const void *x, const Columns *columns, Moments moments, float *pivots);
    /* Adds sets of `from_size` elements to those in `into`. Touches exactly `sets` entries. */
    void (*merge)(Moments into, Moments from, int64_t from_size, int64_t sets);
    /* Sets each entry of `into` to the moments of `group` consecutive ones, all of `from_size`. */
    void (*merge_groups)(Moments into, Moments from, int64_t from_size, int64_t sets,
                         int64_t group);
    /* Turns the moments of sets of `size` elements into statistics, in place. */
    void (*conclude)(Moments moments, int64_t size, int64_t sets, Spread spread);
    void (*store_statistic)(LooseFloat *to, const SetStatistics *sets, Statistic statistic);

    /* Entry i comes from the statistics of set i / group, and from gamma and beta, which `affine`
     * brings as its scale and shift. An entry that float cannot hold accurately is marked by an
     * infinite scale, and the result is then false. */
    bool (*find_affine)(Statistics statistics, int64_t group, double epsilon, int64_t count,
                        Affine affine);
    /* These may work in place. After the affine step, scale_runs multiplies element i of each run
     * by weight[i] and adds bias[i], where these are not null. */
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

static inline double statistic_of(const SetStatistics *sets, Statistic statistic, int64_t set)
{
    const double variance = sets->statistics.variance[set];
    switch (statistic) {
    case STATISTIC_MEAN:
        return statistics_mean(sets->statistics, set);
    case STATISTIC_VARIANCE:
        return variance;
    case STATISTIC_UNBIASED_VARIANCE:
        return variance * (sets->set_size / (sets->set_size - 1));
    default:
        return 1 / sqrt(variance + sets->epsilon);
    }
}

/* Whether a factor is too large or too small to work with as a float. A NaN is not, as it
 * propagates anyway. */
static inline bool is_beyond_float(double factor)
{
    return (fabs(factor) > 1e37) | ((fabs(factor) < 1e-37) & (factor != 0));
}
