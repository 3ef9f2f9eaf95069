/* The reductions and scans, for the instruction set and the ELEMENT_* dtype being compiled. */
#include "kernels/reduce/kernels.h"

#include "kernels/element.h"

#ifdef ELEMENT_IS_REAL
typedef double Total;
#define LEAST_TOTAL (-INFINITY)
#define GREATEST_TOTAL INFINITY
#else
typedef int64_t Total;
#define LEAST_TOTAL INT64_MIN
#define GREATEST_TOTAL INT64_MAX
#endif

#if defined(ELEMENT_FLOAT16) || defined(ELEMENT_BF16)
#define ONLY_SUMS
#include "kernels/reduce/folds.inc"
#else
#include "kernels/reduce/extremes.inc"
#include "kernels/reduce/folds.inc"
#include "kernels/reduce/scans.inc"
#endif

#define FOLD_OF(name) {name##_start, name##_rows, name##_columns, name##_merge, name##_finish}

extern const ReduceKernels VARIANT;

const ReduceKernels VARIANT = {
    .folds[FOLD_SUM] = FOLD_OF(sum),
    .folds[FOLD_MEAN] = {sum_start, sum_rows, sum_columns, sum_merge, mean_finish},
#ifndef ONLY_SUMS
    .folds[FOLD_PRODUCT] = FOLD_OF(product),
    .folds[FOLD_NANSUM] = FOLD_OF(nansum),
    .folds[FOLD_MAX] = FOLD_OF(max),
    .folds[FOLD_MIN] = FOLD_OF(min),
    .scans = {[FOLD_SUM] = {cumsum_run, cumsum_each}, [FOLD_PRODUCT] = {cumprod_run, cumprod_each}},
    .search = {search_run, search_each},
#endif
#ifdef ELEMENT_FLOAT
    .folds[FOLD_NORM_0] = FOLD_OF(norm_0),
    .folds[FOLD_NORM_1] = FOLD_OF(norm_1),
    .folds[FOLD_NORM_2] = FOLD_OF(norm_2),
    .folds[FOLD_NORM_P] = FOLD_OF(norm_p),
    .folds[FOLD_NORM_INFINITY] = FOLD_OF(greatest_size),
    .folds[FOLD_NORM_MINUS_INFINITY] = FOLD_OF(least_size),
#endif
};
