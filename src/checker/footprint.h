/* The exact bytes that a strided view covers. */
#pragma once

#include "base/region.h"

enum { FOOTPRINT_MAX_AXES = 8 };

typedef struct {
    int64_t count;
    int64_t step; /* in bytes, and positive */
} FootprintAxis;

/* A run of bytes, repeated along each axis. */
typedef struct {
    Region span;
    int64_t run;
    int rank;
    FootprintAxis axes[FOOTPRINT_MAX_AXES];
} Footprint;

Footprint footprint_dense(Region region);

/* For a view that is not empty and whose lowest element is at `begin`. Strides count elements. If
 * too many axes remain after merging, the result is a part of the view. */
Footprint footprint_strided(uintptr_t begin, int64_t element_size, int rank, const int64_t *dims,
                            const int64_t *strides);

bool footprints_equal(const Footprint *a, const Footprint *b);

/* True only if they share a byte. The problem is NP-hard, so contrived views can exhaust the
 * search, which then says false. */
bool footprints_overlap(const Footprint *a, const Footprint *b);

/* Visits each run: `for (Runs runs = runs_of(footprint); runs_next(&runs);)`. */
typedef struct {
    Region current;
    const Footprint *footprint;
    uintptr_t start; /* of the current run; 0 before the first */
    int64_t position[FOOTPRINT_MAX_AXES];
} Runs;

static inline Runs runs_of(const Footprint *footprint)
{
    return (Runs){.footprint = footprint};
}

bool runs_next(Runs *runs);
