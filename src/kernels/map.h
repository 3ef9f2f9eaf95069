/* The loop of elementwise kernels: y[i] = compute(i), a vector at a time, with a partial tail. */
#pragma once

#include "kernels/element.h"

/* `count` results from element `at` on, or a whole vector of them if that is fewer. */
typedef Floats MapFunction(const void *context, int64_t at, int64_t count);

/* Writes elements `first` to `length`. `compute` must be a compile-time constant, to inline. */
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

/* Writes `length` elements that are not in the cache. A long formula is a chain of dependent
 * operations, so several vectors are computed side by side. */
INLINE void map_stream(Element *y, int64_t length, MapFunction *compute, const void *context)
{
    enum { VECTORS = 4 };
    int64_t at = 0;
    for (; at + VECTORS * FLOAT_LANES <= length; at += VECTORS * FLOAT_LANES) {
        Floats results[VECTORS];
#pragma GCC unroll 4
        for (int i = 0; i < VECTORS; i++) {
            results[i] = compute(context, at + i * FLOAT_LANES, FLOAT_LANES);
        }
        for (int i = 0; i < VECTORS; i++) {
            prefetch(y + at + i * FLOAT_LANES, PREFETCH_BYTES);
            store_elements(y + at + i * FLOAT_LANES, results[i], FLOAT_LANES);
        }
    }
    for (; at < length; at += FLOAT_LANES) {
        store_elements(y + at, compute(context, at, length - at), length - at);
    }
}

/* A store across two cache lines costs double, so a long run starts with a partial vector that
 * aligns the rest. It goes by `origin`, the run's index in a tensor presumed aligned. Going by the
 * address could make results depend on it: of two NaN operands, the head, the body and the tail may
 * each propagate a different one. */
INLINE void map_run(Element *y, uint64_t origin, int64_t length, MapFunction *compute,
                    const void *context)
{
    const int64_t head = length < 8 * FLOAT_LANES ? 0 : (int64_t)(-origin % FLOAT_LANES);
    if (head > 0) {
        store_elements(y, compute(context, 0, head), head);
    }
    map_span(y, head, length, compute, context);
}
