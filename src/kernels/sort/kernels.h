/* Offering FLOAT, DOUBLE, INT64 or UINT64 values to a ranking. NaN is the greatest value, and the
 * two zeros are equal. */
#pragma once

#include "kernels/common.h"
#include "kernels/sort/ranking.h"

typedef struct {
    /* `position` is that of values[0]. */
    void (*offer)(Ranking *ranking, const void *values, int64_t count, int64_t position,
                  bool descending);
} SortKernels;

extern const SortKernels *const sort_kernels[ISA_COUNT][ENUM_SET_LIMIT];
