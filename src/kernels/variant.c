/* Every kernel, for the instruction set and the ELEMENT_* dtype that this file is compiled for. */
#include "kernels/kernels.h"

#include "kernels/element.h"

#include "kernels/max_pool_direct.inc"
#include "kernels/max_pool_separable.inc"

#ifdef ELEMENT_IS_REAL
#include "kernels/argmax.inc"
#include "kernels/average_planes.inc"
#endif

#ifdef ELEMENT_WIDENS_TO_FLOAT
#include "kernels/divide.inc"
#include "kernels/gather.inc"
#include "kernels/gradient.inc"
#include "kernels/moments.inc"
#include "kernels/scale.inc"
#include "kernels/scatter.inc"
#include "kernels/window_sums.inc"
#endif

extern const Kernels VARIANT;

const Kernels VARIANT = {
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
    .argmax_planar = argmax_planar,
    .argmax_pixels = argmax_pixels,
    .argmax_any_size = argmax_any_size,
    .average_planes = average_planes,
#endif
#ifdef ELEMENT_WIDENS_TO_FLOAT
    .read = read_element,
    .write = write_element,
    .divide_by_each = divide_by_each,
    .divide_by_one = divide_by_one,
    .sum_planar = sum_planar,
    .sum_pixels = sum_pixels,
    .scatter = {begin_scatter, add_scattered, finish_scatter, gather_rows},
    .gradient =
        {
            .sum_runs = sum_gradient_runs,
            .sum_columns = sum_gradient_columns,
            .finish_runs = finish_gradient_runs,
            .finish_columns = finish_gradient_columns,
        },
    .normalize =
        {
            .measure_runs = measure_runs,
            .measure_columns = measure_columns,
            .merge = merge_moments,
            .merge_groups = merge_groups,
            .conclude = conclude_moments,
            .find_affine = find_affine,
            .scale_runs = scale_runs,
            .scale_columns = scale_columns,
        },
#endif
};
