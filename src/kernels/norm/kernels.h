/* The normalization kernels of FLOAT, FLOAT16 or BF16 on one instruction set. */
#pragma once

#include "kernels/norm/gradient.h"
#include "kernels/norm/normalize.h"

typedef struct {
    int64_t element_size;
    float (*read)(const void *x, int64_t index);
    void (*write)(void *y, int64_t index, float value);
    NormalizeKernels normalize;
    GradientKernels gradient;
} NormKernels;

extern const NormKernels *const norm_kernels[ISA_COUNT][ENUM_SET_LIMIT];
