/* Division. For the 16-bit floats, rounding the float quotient again equals rounding once, since
 * float has more than twice their precision. */
#include "kernels/map.h"

typedef struct {
    const Element *x;
    const float *divisors;
    float divisor;
} Division;

INLINE Floats over_each(const void *context, int64_t at, int64_t count)
{
    const Division *division = context;
    return load_elements(division->x + at, count) / load_floats(division->divisors + at, count);
}

INLINE Floats over_one(const void *context, int64_t at, int64_t count)
{
    const Division *division = context;
    return load_elements(division->x + at, count) / division->divisor;
}

/* Divisors are never NaN, so the address may decide where the loop is cut. */
static void divide_by_each(const void *x, void *y, int64_t count, const float *divisors)
{
    map_run(y, (uintptr_t)y / ELEMENT_SIZE, count, over_each,
            &(Division){.x = x, .divisors = divisors});
}

static void divide_by_one(const void *x, void *y, int64_t count, float divisor)
{
    map_run(y, (uintptr_t)y / ELEMENT_SIZE, count, over_one,
            &(Division){.x = x, .divisor = divisor});
}
