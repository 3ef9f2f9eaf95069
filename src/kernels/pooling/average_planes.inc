/* Global average pooling: y[plane] = sum(x[plane]) / divisor. */
#include "kernels/element.h"

#ifdef ELEMENT_WIDENS_TO_FLOAT
#include "kernels/blocked_sum.h"

INLINE double sum_plane(const Element *x, int64_t size)
{
    if (size > (int64_t)CHAIN_LENGTH / 2 * FLOAT_LANES) {
        return sum_wide(
            sum_block((Terms){.kind = TERMS_MOMENTS, .x = x}, (Floats){0}, (Block){0, 1, 0, size})
                .first);
    }
    /* A small plane has so few terms in each lane that a float sum is accurate enough. */
    const int64_t last = (size - 1) / FLOAT_LANES * FLOAT_LANES;
    Floats sum = load_elements(x + last, size - last);
    for (int64_t at = 0; at < last; at += FLOAT_LANES) {
        prefetch(x + at, PREFETCH_BYTES);
        sum += load_elements(x + at, FLOAT_LANES);
    }
    return sum_floats(sum);
}
#else
INLINE double sum_plane(const Element *x, int64_t size)
{
    /* Two accumulators take turns, to hide the latency of an addition. */
    Doubles even = {0};
    Doubles odd = {0};
    for (int64_t at = 0; at < size; at += DOUBLE_LANES) {
        Doubles grown = even + load_elements(x + at, size - at);
        even = odd;
        odd = grown;
    }
    return sum_doubles(even + odd);
}
#endif

static void average_planes(const void *x, void *y, int64_t planes, int64_t size, double divisor)
{
    for (int64_t first = 0; first < planes; first += REAL_LANES) {
        double sums[REAL_LANES] = {0};
        for (int64_t i = 0; i < min64(planes - first, REAL_LANES); i++) {
            sums[i] = sum_plane((const Element *)x + (first + i) * size, size);
        }
        Real averages[REAL_LANES];
        for (int i = 0; i < REAL_LANES; i++) {
            averages[i] = (Real)(sums[i] / divisor);
        }
        store_elements((Element *)y + first, (Reals)load_bytes(averages), planes - first);
    }
}
