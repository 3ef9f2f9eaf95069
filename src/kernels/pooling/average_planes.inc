/* Global average pooling, y[plane] = sum(x[plane]) / divisor, and its gradient. */
#include "kernels/element.h"

#ifdef ELEMENT_WIDENS_TO_FLOAT
#include "kernels/blocked_sum.h"

INLINE Floats sum_planes(const Element *x, int64_t planes, int64_t size)
{
    return sum_blocks((Terms){.kind = TERMS_MOMENTS, .x = x}, (Floats){0},
                      (Block){.count = 1, .length = size}, size, planes)
        .first;
}

static void spread_over_planes(const void *x, void *y, int64_t planes, int64_t size, double divisor)
{
    for (int64_t plane = 0; plane < planes; plane++) {
        Elements share = {0};
        write_element(&share, 0, read_element(x, plane) / (float)divisor);
        share = share[0] - (Elements){0};
        /* The last vector runs on into the next planes, which are written later. */
        for (int64_t at = plane * size; at < (plane + 1) * size; at += ELEMENT_LANES) {
            prefetch((Element *)y + at, PREFETCH_BYTES);
            store_within((Element *)y + at, (Bytes)share, (planes * size - at) * ELEMENT_SIZE);
        }
    }
}
#else
INLINE Doubles sum_planes(const Element *x, int64_t planes, int64_t size)
{
    Doubles sums = {0};
    for (int64_t plane = 0; plane < planes; plane++) {
        /* Two accumulators take turns, to hide the latency of an addition. */
        Doubles even = {0};
        Doubles odd = {0};
        for (int64_t at = 0; at < size; at += DOUBLE_LANES) {
            Doubles grown = even + load_elements(x + plane * size + at, size - at);
            even = odd;
            odd = grown;
        }
        sums[plane] = sum_doubles(even + odd);
    }
    return sums;
}
#endif

static void average_planes(const void *x, void *y, int64_t planes, int64_t size, double divisor)
{
    for (int64_t first = 0; first < planes; first += REAL_LANES) {
        const int64_t count = min64(planes - first, REAL_LANES);
        const Reals sums = sum_planes((const Element *)x + first * size, count, size);
        store_elements((Element *)y + first, sums / (Real)divisor, count);
    }
}
