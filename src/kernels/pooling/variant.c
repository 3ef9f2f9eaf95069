/* The pooling kernels, for the instruction set and the ELEMENT_* dtype being compiled. */
#include "kernels/pooling/kernels.h"

#include "kernels/element.h"

#include "kernels/pooling/max_pool_direct.inc"
#include "kernels/pooling/max_pool_separable.inc"

#ifdef ELEMENT_IS_REAL
#include "kernels/pooling/average_planes.inc"
#include "kernels/pooling/max_with_indices.inc"
#endif

#ifdef ELEMENT_WIDENS_TO_FLOAT
#include "kernels/pooling/divide_by_count.inc"
#include "kernels/pooling/max_backward_gather.inc"
#include "kernels/pooling/max_backward_scatter.inc"
#include "kernels/pooling/window_sums.inc"
#endif

extern const PoolingKernels VARIANT;

const PoolingKernels VARIANT = {
    .element_size = ELEMENT_SIZE,
    .vector_bytes = VECTOR_BYTES,
    .max_pool =
        {
            .whole_planes = max_pool_whole_planes,
            .whole_images = max_pool_whole_images,
            .pairs = max_pool_pairs,
            .small_windows = max_pool_small_windows,
            .wide_pixels = max_pool_wide_pixels,
            .narrow_pixels = max_pool_narrow_pixels,
        },
#ifdef ELEMENT_IS_REAL
    .max_with_indices_planar = max_with_indices_planar,
    .max_with_indices_pixels = max_with_indices_pixels,
    .max_with_indices_any_size = max_with_indices_any_size,
    .average_planes = average_planes,
#endif
#ifdef ELEMENT_WIDENS_TO_FLOAT
    .divide_by_each = divide_by_each,
    .divide_by_one = divide_by_one,
    .sum_planar = sum_planar,
    .sum_pixels = sum_pixels,
    .max_backward =
        {
            .begin = begin_scatter,
            .add = add_scattered,
            .finish = finish_scatter,
            .gather = gather_rows,
        },
#endif
};
