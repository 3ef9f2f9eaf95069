/* The casts, for the instruction set and the ELEMENT_* dtype being compiled. */
#include "kernels/cast/kernels.h"

#include "kernels/element.h"

#ifdef ELEMENT_WIDENS_TO_FLOAT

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

static bool from_float(void *to, const void *from, int64_t count)
{
    map_span(to, 0, count, floats_at, from);
    return true;
}

#else /* plain loops, which the compiler vectorizes */

static void to_float(void *to, const void *from, int64_t count)
{
    const Element *x = from;
    LooseFloat *y = to;
    for (int64_t i = 0; i < count; i++) {
#ifdef ELEMENT_BOOL
        y[i] = x[i] != 0 ? 1.0F : 0.0F;
#else
        y[i] = (float)x[i];
#endif
    }
}

static bool from_float(void *to, const void *from, int64_t count)
{
    const LooseFloat *x = from;
    Element *y = to;
#if defined(ELEMENT_BOOL)
    for (int64_t i = 0; i < count; i++) {
        y[i] = x[i] != 0;
    }
#elif defined(ELEMENT_DOUBLE)
    for (int64_t i = 0; i < count; i++) {
        y[i] = x[i];
    }
#else
    int beyond_int32 = 0;
    for (int64_t i = 0; i < count; i++) {
        beyond_int32 |= !(fabsf(x[i]) < 0x1p31F);
    }
    if (beyond_int32) {
        return false;
    }
    for (int64_t i = 0; i < count; i++) {
        y[i] = (Scalar)(int32_t)x[i];
    }
#endif
    return true;
}

#endif

extern const CastKernels VARIANT;

const CastKernels VARIANT = {.to_float = to_float, .from_float = from_float};
