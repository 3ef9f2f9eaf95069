/* The loop of every kernel that writes a run of elements in order. */
#pragma once

#include "kernels/element.h"

/* `count` results from element `at` on, or a whole vector of them if that is fewer. */
typedef Floats MapFunction(const void *context, int64_t at, int64_t count);

/* Writes elements `first` to `length`. `compute` must be a constant. */
INLINE void map_span(Element *y, int64_t first, int64_t length, MapFunction *compute,
                     const void *context)
{
    const int64_t rest = (int64_t)((uint64_t)(length - first) % FLOAT_LANES);
    for (int64_t at = first; at < length - rest; at += FLOAT_LANES) {
        store_elements(y + at, compute(context, at, FLOAT_LANES), FLOAT_LANES);
    }
    if (rest > 0) {
        store_elements(y + length - rest, compute(context, length - rest, rest), rest);
    }
}

/* A store that straddles two lines costs double, so a long run first steps to a boundary. That goes
 * by `origin`, its place in a tensor that is presumed aligned, and not by its address: where two
 * NaNs meet, the three parts of the loop may keep different ones. */
INLINE void map_run(Element *y, uint64_t origin, int64_t length, MapFunction *compute,
                    const void *context)
{
    const int64_t head = length < 8 * FLOAT_LANES ? 0 : (int64_t)(-origin % FLOAT_LANES);
    if (head > 0) {
        store_elements(y, compute(context, 0, head), head);
    }
    map_span(y, head, length, compute, context);
}
