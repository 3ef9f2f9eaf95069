/* The casts, for the instruction set and the ELEMENT_* dtype being compiled. */
#include "kernels/cast/kernels.h"

#include "base/half.h"
#include "kernels/element.h"

#ifdef ELEMENT_WIDENS_TO_FLOAT

#include "kernels/map.h"

static void to_float(void *to, const void *from, int64_t count)
{
    const Element *x = from;
    LooseFloat *y = to;
    int64_t at = 0;
    for (; at + FLOAT_LANES <= count; at += FLOAT_LANES) {
        prefetch(y + at, PREFETCH_BYTES);
        store_floats(y + at, stream_elements(x + at, FLOAT_LANES), FLOAT_LANES);
    }
    if (at < count) {
        store_floats(y + at, load_elements(x + at, count - at), count - at);
    }
}

INLINE Floats floats_at(const void *from, int64_t at, int64_t count)
{
    prefetch((const LooseFloat *)from + at, PREFETCH_BYTES);
    return load_floats((const LooseFloat *)from + at, count);
}

static int64_t from_float(void *to, const void *from, int64_t count)
{
    map_stream(to, count, floats_at, from);
    return count;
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

#if !defined(ELEMENT_BOOL) && !defined(ELEMENT_DOUBLE)
/* False, with nothing written, if a value is beyond INT32. */
INLINE bool truncate_floats(Element *y, const LooseFloat *x, int64_t count)
{
    Int32s within = ~(Int32s){0};
    for (int64_t at = 0; at < count; at += FLOAT_LANES) {
        prefetch(x + at, PREFETCH_BYTES);
        within &= abs_floats(load_floats(x + at, count - at)) < 0x1p31F;
    }
    if (any_set((Bytes)~within)) {
        return false;
    }
    prefetch(y, PREFETCH_BYTES);
    INDEPENDENT_ITERATIONS
    for (int64_t i = 0; i < count; i++) {
        y[i] = (Scalar)(int32_t)x[i];
    }
    return true;
}
#endif

static int64_t from_float(void *to, const void *from, int64_t count)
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
    enum { GROUP = 64 };
    const int64_t whole = count - count % GROUP;
    for (int64_t at = 0; at < whole; at += GROUP) {
        if (!truncate_floats(y + at, x + at, GROUP)) {
            return at;
        }
    }
    if (!truncate_floats(y + whole, x + whole, count - whole)) {
        return whole;
    }
#endif
    return count;
}

#endif

#ifdef ELEMENT_DOUBLE
static void toward_float(void *to, const void *from, int64_t count)
{
    const Element *x = from;
    LooseFloat *y = to;
    for (int64_t i = 0; i < count; i++) {
        y[i] = odd_from_double(x[i]);
    }
}
#else
#define toward_float to_float
#endif

extern const CastKernels VARIANT;

const CastKernels VARIANT = {to_float, toward_float, from_float};
