/* Reductions of FLOAT, DOUBLE or INT64 terms. Totals are doubles for the first two, and INT64 for
 * the last, where they wrap. */
#pragma once

#include "kernels/common.h"

typedef struct {
    /* total += terms[0] + ... + terms[count - 1] */
    void (*fold_run)(void *total, const void *terms, int64_t count);
    /* totals[i] += terms[i] */
    void (*fold_each)(void *totals, const void *terms, int64_t count);
} Fold;

typedef struct {
    Fold sum;
} ReduceKernels;

extern const ReduceKernels *const reduce_kernels[ISA_COUNT][ENUM_SET_LIMIT];
