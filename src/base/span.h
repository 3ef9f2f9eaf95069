/* A range of indices, and how an extent is cut into such ranges. */
#pragma once

#include "base/arith.h"

/* Half-open. */
typedef struct {
    int64_t begin;
    int64_t end;
} Span;

static inline int64_t span_length(Span span)
{
    return span.end - span.begin;
}

/* Piece `index` of `extent`, when all but the last have this length. */
static inline Span span_piece(int64_t index, int64_t length, int64_t extent)
{
    return (Span){index * length, index * length + min64(length, extent - index * length)};
}
