/* Elementwise division by the windows' sizes, for average pooling. The 16-bit floats are divided in
 * float: it has more than twice their precision, so rounding twice equals rounding once. */
#include "kernels/map.h"

typedef struct {
    const Element *x;
    const float *divisors;
    float divisor;
} Division;

INLINE Floats quotients_by_each(const void *context, int64_t at, int64_t count)
{
    const Division *division = context;
    return load_elements(division->x + at, count) / load_floats(division->divisors + at, count);
}

INLINE Floats quotients_by_one(const void *context, int64_t at, int64_t count)
{
    const Division *division = context;
    return load_elements(division->x + at, count) / division->divisor;
}

/* map_run may align by the address here: divisors are never NaN, so two NaNs never meet. */
static void divide_by_each(const void *x, void *y, int64_t count, const float *divisors)
{
    map_run(y, (uintptr_t)y / ELEMENT_SIZE, count, quotients_by_each,
            &(Division){.x = x, .divisors = divisors});
}

static void divide_by_one(const void *x, void *y, int64_t count, float divisor)
{
    map_run(y, (uintptr_t)y / ELEMENT_SIZE, count, quotients_by_one,
            &(Division){.x = x, .divisor = divisor});
}
