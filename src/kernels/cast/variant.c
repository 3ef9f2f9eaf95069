/* The casts, for the instruction set and the ELEMENT_* dtype being compiled. */
#include "kernels/cast/kernels.h"

#include "kernels/map.h"

static void to_float(void *to, const void *from, int64_t count)
{
    const Element *x = from;
    LooseFloat *y = to;
    int64_t at = 0;
    for (; at + FLOAT_LANES <= count; at += FLOAT_LANES) {
        store_floats(y + at, load_elements(x + at, FLOAT_LANES), FLOAT_LANES);
    }
    if (at < count) {
        store_floats(y + at, load_elements(x + at, count - at), count - at);
    }
}

INLINE Floats floats_at(const void *from, int64_t at, int64_t count)
{
    return load_floats((const LooseFloat *)from + at, count);
}

static void from_float(void *to, const void *from, int64_t count)
{
    map_span(to, 0, count, floats_at, from);
}

extern const CastKernels VARIANT;

const CastKernels VARIANT = {.to_float = to_float, .from_float = from_float};
