/* The reductions and scans, for the instruction set and the ELEMENT_* dtype being compiled. The
 * order of their operations is the same on every instruction set. */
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

#include "kernels/reduce/extremes.inc"
#include "kernels/reduce/folds.inc"
#include "kernels/reduce/scans.inc"

#define FOLD_OF(name) {name##_start, name##_run, name##_each, name##_merge, name##_finish}

extern const ReduceKernels VARIANT;

const ReduceKernels VARIANT = {
    .folds =
        {
            [FOLD_SUM] = FOLD_OF(sum),
            [FOLD_PRODUCT] = FOLD_OF(product),
            [FOLD_MEAN] = {sum_start, sum_run, sum_each, sum_merge, mean_finish},
            [FOLD_NANSUM] = FOLD_OF(nansum),
            [FOLD_MAX] = FOLD_OF(max),
            [FOLD_MIN] = FOLD_OF(min),
#ifdef ELEMENT_FLOAT
            [FOLD_NORM_0] = FOLD_OF(norm_0),
            [FOLD_NORM_1] = FOLD_OF(norm_1),
            [FOLD_NORM_2] = FOLD_OF(norm_2),
            [FOLD_NORM_P] = FOLD_OF(norm_p),
            [FOLD_NORM_INFINITY] = FOLD_OF(greatest_size),
            [FOLD_NORM_MINUS_INFINITY] = FOLD_OF(least_size),
#endif
        },
    .scans = {[FOLD_SUM] = {cumsum_run, cumsum_each}, [FOLD_PRODUCT] = {cumprod_run, cumprod_each}},
    .search = {search_run, search_each},
};
