/* Copies one of many runs of bytes. The runs may be too short for a call each, and too far apart
 * for the processor to foresee, so each one prefetches the start of a later one. */
#pragma once

#include "base/arith.h"
#include "simd/vector.h"

enum { LEAST_RUN_BYTES = 16 };

/* How many runs of this length later. */
static inline int64_t runs_ahead(int64_t bytes)
{
    return bytes >= PREFETCH_BYTES ? 1 : PREFETCH_BYTES / (int)bytes;
}

/* A memmove of a constant size, which the compiler would not always inline. */
INLINE void move_piece(char *to, const char *from, size_t bytes)
{
    char piece[LEAST_RUN_BYTES];
    memcpy(piece, from, bytes);
    memcpy(to, piece, bytes);
}

/* The later run lies `to_ahead` and `from_ahead` bytes further on. */
INLINE void move_run(char *to, const char *from, int64_t bytes, int64_t to_ahead,
                     int64_t from_ahead)
{
    const int64_t lead = min64(bytes, PREFETCH_BYTES);
    int64_t at = 0;
    for (; at + CACHE_LINE <= bytes; at += CACHE_LINE) {
        const bool within = at + lead < bytes;
        prefetch(from + at, within ? lead : from_ahead + lead - bytes);
        prefetch(to + at, within ? lead : to_ahead + lead - bytes);
        for (int i = 0; i < CACHE_LINE; i += LEAST_RUN_BYTES) {
            move_piece(to + at + i, from + at + i, LEAST_RUN_BYTES);
        }
    }
    /* The last piece may overlap the one before it. */
    for (; at < bytes; at += LEAST_RUN_BYTES) {
        const int64_t start = min64(at, bytes - LEAST_RUN_BYTES);
        move_piece(to + start, from + start, LEAST_RUN_BYTES);
    }
}
