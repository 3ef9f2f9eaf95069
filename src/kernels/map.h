/* The loop of elementwise kernels: y[i] = compute(i), a vector at a time, with a partial tail. */
#pragma once

#include "kernels/element.h"

/* `count` results from element `at` on, or a whole vector of them if that is fewer. */
typedef Floats MapFunction(const void *context, int64_t at, int64_t count);

/* Writes from `at` on while four vectors fit before `end`, and returns where it stopped. A long
 * formula is a chain of dependent operations, so they are computed side by side. `compute` must be
 * a compile-time constant, to inline. */
INLINE int64_t map_fours(Element *y, int64_t at, int64_t end, int64_t ahead, MapFunction *compute,
                         const void *context)
{
    enum { VECTORS = 4 };
    for (; at + VECTORS * FLOAT_LANES <= end; at += VECTORS * FLOAT_LANES) {
        Floats results[VECTORS];
#pragma GCC unroll 4
        for (int i = 0; i < VECTORS; i++) {
            results[i] = compute(context, at + i * FLOAT_LANES, FLOAT_LANES);
        }
        for (int i = 0; i < VECTORS * FLOAT_LANES; i += FLOAT_LANES) {
            if (i % LINE_ELEMENTS == 0) {
                prefetch(y + at + i, ahead);
            }
            store_elements(y + at + i, results[i / FLOAT_LANES], FLOAT_LANES);
        }
    }
    return at;
}

/* For long formulas, of which it inlines few copies. */
INLINE void map_stream(Element *y, int64_t length, MapFunction *compute, const void *context)
{
    for (int64_t at = map_fours(y, 0, length, PREFETCH_BYTES, compute, context); at < length;
         at += FLOAT_LANES) {
        store_elements(y + at, compute(context, at, length - at), length - at);
    }
}

/* For short formulas on runs of any length. The first and the last vector overlap their neighbours,
 * which is quicker than a partial access. They are computed first, so y may be an input. It is
 * prefetched `ahead` bytes on.
 *
 * An access across two cache lines costs double, so a long run aligns the vectors between. It goes
 * by `origin`, the run's index in a tensor presumed aligned. It may come from an address only if
 * no two NaNs can meet, as each copy of the formula may propagate another of them. */
INLINE void map_run(Element *y, uint64_t origin, int64_t length, int64_t ahead,
                    MapFunction *compute, const void *context)
{
    if (length <= FLOAT_LANES) {
        store_elements(y, compute(context, 0, length), length);
        return;
    }
    const int64_t last = length - FLOAT_LANES;
    const Floats head = compute(context, 0, FLOAT_LANES);
    const Floats tail = compute(context, last, FLOAT_LANES);
    int64_t at = FLOAT_LANES;
    if (length >= 8 * FLOAT_LANES) {
        at =
            map_fours(y, at - (int64_t)(origin % FLOAT_LANES), length - 1, ahead, compute, context);
    }
    for (; at < last; at += FLOAT_LANES) {
        store_elements(y + at, compute(context, at, FLOAT_LANES), FLOAT_LANES);
    }
    store_elements(y, head, FLOAT_LANES);
    store_elements(y + last, tail, FLOAT_LANES);
}
