/* The pooling kernels, for the instruction set and the ELEMENT_* dtype being compiled. */
#include "kernels/pooling/kernels.h"

#include "kernels/element.h"

#include "kernels/pooling/max_pool_centred.inc"
#include "kernels/pooling/max_pool_direct.inc"
#include "kernels/pooling/max_pool_global.inc"
#include "kernels/pooling/max_pool_narrow.inc"
#include "kernels/pooling/max_pool_wide.inc"

/* Makes the Reduction a compile-time constant in each kernel. */
#define TABLE_KERNEL(reduction, name, call)                                                      \
    static void name##_##reduction(const WindowTable *pool, const PoolTile *tile, char *scratch) \
    {                                                                                            \
        (void)scratch;                                                                           \
        call;                                                                                    \
    }
#define TABLE_KERNELS(r)                                               \
    TABLE_KERNEL(r, direct, pool_directly(r, pool, tile, false))       \
    TABLE_KERNEL(r, stencil, pool_stencil(r, pool, tile))              \
    TABLE_KERNEL(r, separable, pool_separably(r, pool, tile, scratch)) \
    TABLE_KERNEL(r, transposed, pool_transposed(r, pool, tile, scratch))
#define TABLE_OF(r, long_windows) \
    .table[r] = {direct_##r, long_windows, stencil_##r, separable_##r, transposed_##r}

#ifdef ELEMENT_IS_REAL
#include "kernels/pooling/average_planes.inc"
#include "kernels/pooling/table_direct.inc"
#include "kernels/pooling/table_separable.inc"
#include "kernels/pooling/table_stencil.inc"

TABLE_KERNELS(MAXIMUM)
TABLE_KERNEL(MAXIMUM, long_windows, pool_directly(MAXIMUM, pool, tile, true))
#endif

#ifdef ELEMENT_WIDENS_TO_FLOAT
#include "kernels/pooling/divide_by_count.inc"
#include "kernels/pooling/max_backward_gather.inc"
#include "kernels/pooling/max_backward_scatter.inc"

TABLE_KERNELS(SUM)
TABLE_KERNEL(SUM, long_windows, pool_directly(SUM, pool, tile, true))
TABLE_KERNELS(WEIGHTED_SUM)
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
            .centred = max_pool_centred,
        },
#ifdef ELEMENT_IS_REAL
    TABLE_OF(MAXIMUM, long_windows_MAXIMUM),
    .max_with_indices_any_size = max_with_indices_any_size,
    .average_planes = average_planes,
#endif
#ifdef ELEMENT_WIDENS_TO_FLOAT
    .divide_by_each = divide_by_each,
    .divide_by_one = divide_by_one,
    TABLE_OF(SUM, long_windows_SUM),
    TABLE_OF(WEIGHTED_SUM, NULL),
    .spread_over_planes = spread_over_planes,
    .max_backward =
        {
            .add = add_scattered,
            .finish = finish_scatter,
            .gather = gather_rows,
        },
#endif
};
