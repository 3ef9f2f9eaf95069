/* The kernels of one dtype on one instruction set. They take pointers and sizes, none of which is
 * zero, and know nothing of tensors or threads. */
#pragma once

#include "acl/acl_base_rt.h"
#include "base/settings.h"
#include "kernels/gradient.h"
#include "kernels/max_pool.h"
#include "kernels/normalize.h"
#include "kernels/taps.h"

typedef struct {
    int64_t element_size;
    int64_t vector_bytes;
    MaxPoolKernels max_pool;

    /* For the four floats. */
    TapKernel *argmax_planar;
    TapKernel *argmax_pixels;
    TapKernel *argmax_any_size; /* the other two need planes of under 2^31 elements */
    void (*average_planes)(const void *x, void *y, int64_t planes, int64_t size, double divisor);

    /* The rest is for FLOAT, FLOAT16 and BF16 alone. */
    float (*read)(const void *x, int64_t index);
    void (*write)(void *y, int64_t index, float value);
    /* Correctly rounded. They may work in place. */
    void (*divide_by_each)(const void *x, void *y, int64_t count, const float *divisors);
    void (*divide_by_one)(const void *x, void *y, int64_t count, float divisor);
    TapKernel *sum_planar;
    TapKernel *sum_pixels;
    ScatterKernels scatter;
    NormalizeKernels normalize;
    GradientKernels gradient;
} Kernels;

/* `dtype` is one of the eleven that max pooling takes. */
const Kernels *kernels_for(Isa isa, aclDataType dtype);
