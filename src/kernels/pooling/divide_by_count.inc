/* Elementwise division by the windows' sizes, for average pooling. */
#include "kernels/map.h"
#include "kernels/pooling/divisor.h"

typedef struct {
    const Element *x;
    const float *highs;
    const float *lows;
    Divisor divisor;
} Division;

INLINE Floats quotients(Floats x, Floats high, Floats low)
{
    return ELEMENT_SIZE == sizeof(float) ? x / high : fma_floats(x, high, x * low);
}

INLINE Floats quotients_by_each(const void *context, int64_t at, int64_t count)
{
    const Division *division = context;
    const Floats high = load_floats(division->highs + at, count);
    return quotients(load_elements(division->x + at, count), high,
                     ELEMENT_SIZE == sizeof(float) ? high
                                                   : load_floats(division->lows + at, count));
}

INLINE Floats quotients_by_one(const void *context, int64_t at, int64_t count)
{
    const Division *division = context;
    return quotients(stream_elements(division->x + at, count), splat_float(division->divisor.high),
                     splat_float(division->divisor.low));
}

/* map_run may align by an address here, as two different NaNs never meet. With FLOAT16, the
 * divisors take the most loads. */
static void divide_by_each(const void *x, void *y, int64_t count, const float *highs,
                           const float *lows)
{
    const uintptr_t origin = ELEMENT_SIZE == sizeof(float) ? (uintptr_t)y : (uintptr_t)highs;
    map_run(y, origin / sizeof(float), count, PREFETCH_BYTES, quotients_by_each,
            &(Division){.x = x, .highs = highs, .lows = lows});
}

static void divide_by_one(const void *x, void *y, int64_t count, Divisor divisor)
{
    map_run(y, (uintptr_t)y / ELEMENT_SIZE, count, PREFETCH_BYTES, quotients_by_one,
            &(Division){.x = x, .divisor = divisor});
}
