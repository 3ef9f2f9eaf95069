/* The normalization kernels, for the instruction set and the ELEMENT_* dtype being compiled. */
#include "kernels/norm/kernels.h"

#include "kernels/norm/gradient.inc"
#include "kernels/norm/moments.inc"
#include "kernels/norm/scale.inc"

extern const NormKernels VARIANT;

const NormKernels VARIANT = {
    .element_size = ELEMENT_SIZE,
    .read = read_element,
    .write = write_element,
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
            .store_statistic = store_statistic,
            .find_affine = find_affine,
            .scale_runs = scale_runs,
            .scale_columns = scale_columns,
        },
};
