/* The pooling kernels of one dtype on one instruction set. */
#pragma once

#include "kernels/common.h"
#include "kernels/pooling/divisor.h"
#include "kernels/pooling/max_backward.h"
#include "kernels/pooling/max_pool.h"
#include "kernels/pooling/window_table.h"

/* Goes from contiguous planes of `size` elements to one element for each, or back. */
typedef void PlanesKernel(const void *x, void *y, int64_t planes, int64_t size, double divisor);

typedef struct {
    int64_t element_size;
    int64_t vector_bytes;
    MaxPoolKernels max_pool;

    /* For FLOAT, FLOAT16, BF16 and DOUBLE, which has no table kernels for sums. */
    TableKernels table[REDUCTION_COUNT];
    TableKernel *max_with_indices_any_size;
    PlanesKernel *average_planes;

    /* The rest is for FLOAT, FLOAT16 and BF16 alone. */
    /* Correctly rounded, but not for BF16. They may work in place. */
    void (*divide_by_each)(const void *x, void *y, int64_t count, const float *highs,
                           const float *lows);
    void (*divide_by_one)(const void *x, void *y, int64_t count, Divisor divisor);
    PlanesKernel *spread_over_planes;
    MaxBackwardKernels max_backward;
} PoolingKernels;

extern const PoolingKernels *const pooling_kernels[ISA_COUNT][ENUM_SET_LIMIT];
