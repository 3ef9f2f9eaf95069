/* Reductions and scans of FLOAT, DOUBLE or INT64 terms. A total takes 8 bytes: it is a double for
 * the first two, and an INT64 for the last, where it wraps. FLOAT16 and BF16 have only the sum and
 * the mean.
 *
 * A kernel named `run` takes consecutive terms of one total. One named `each` takes one term of
 * each of `count` totals. */
#pragma once

#include "kernels/common.h"

typedef enum {
    FOLD_SUM,
    FOLD_PRODUCT,
    FOLD_MEAN,   /* the parameter is the number of terms */
    FOLD_NANSUM, /* NaN counts as 0 */
    FOLD_MAX,    /* these two give NaN if any term is NaN */
    FOLD_MIN,
    /* Vector norms, for FLOAT alone. The parameter is p. */
    FOLD_NORM_0,
    FOLD_NORM_1,
    FOLD_NORM_2,
    FOLD_NORM_P,
    FOLD_NORM_INFINITY,
    FOLD_NORM_MINUS_INFINITY,
    FOLD_COUNT,
} FoldKind;

/* A matrix with packed rows. */
typedef struct {
    const char *data;
    int64_t rows;
    int64_t columns;
    int64_t row_step; /* in bytes */
} Terms;

/* `rows` has a total for each row, and `columns` one for each column, with room for whole vectors.
 */
typedef struct {
    void (*start)(void *totals, int64_t count);
    void (*rows)(void *totals, const Terms *terms, double parameter);
    void (*columns)(void *totals, const Terms *terms, double parameter);
    void (*merge)(void *totals, const void *later_totals, int64_t count);
    void (*finish)(void *totals, int64_t count, double parameter);
} Fold;

/* Also stores the total after each term, in the terms' dtype. `out` may be `terms`. */
typedef struct {
    void (*run)(void *total, void *out, const void *terms, int64_t count);
    void (*each)(void *totals, void *out, const void *terms, int64_t count);
} Scan;

/* Keeps the best term so far, in its own dtype, and its position. The best is the first NaN, or
 * else the first of the greatest or least. `position` is that of terms[0], and 0 starts afresh. */
typedef struct {
    void (*run)(void *best, int64_t *best_position, const void *terms, int64_t count,
                int64_t position, bool least);
    void (*each)(void *bests, int64_t *best_positions, const void *terms, int64_t count,
                 int64_t position, bool least);
} Search;

typedef struct {
    Fold folds[FOLD_COUNT];
    Scan scans[FOLD_PRODUCT + 1];
    Search search;
} ReduceKernels;

extern const ReduceKernels *const reduce_kernels[ISA_COUNT][ENUM_SET_LIMIT];
