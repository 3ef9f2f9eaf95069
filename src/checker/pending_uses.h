/* The unfinished work that uses some memory. All under LOCK_CHECKER. */
#pragma once

#include "checker/finding.h"
#include "checker/vector_clock.h"

/* Beyond this many different views in flight, the oldest are forgotten. */
enum { MAX_PENDING_USES = 4096 };

/* One argument of one operation. `function` is a string literal. */
typedef struct {
    Stamp stamp;
    bool writes;
    Footprint footprint;
    const char *function;
    char argument[32];
    Trace trace;

    /* In page-locked memory; see watch.h. */
    bool watched;
    bool summed;
    Region guard;    /* the pages that are protected for it */
    Region unsummed; /* those of them that hold nothing else */
    uint64_t checksum;
} Use;

/* Zero-initialize it for an empty list. */
typedef struct {
    Use *uses; /* oldest first */
    size_t count;
    size_t capacity;
    size_t coming; /* from the operation that is being checked */
} PendingUses;

/* Iterates from the oldest: null gives the first, and the last gives null. */
static inline Use *pending_uses_next(const PendingUses *pending, const Use *previous)
{
    const size_t index = previous ? (size_t)(previous - pending->uses) + 1 : 0;
    return index < pending->count ? &pending->uses[index] : NULL;
}

/* Makes sure that `more` calls of pending_uses_add will work. False if memory runs out. */
bool pending_uses_reserve(PendingUses *pending, size_t more);
void pending_uses_add(PendingUses *pending, const Use *use);

/* The latest unfinished use that shares bytes with the footprint, where one of the two writes.
 * With `next`, work that precedes it does not count. */
Use *pending_uses_find_conflict(const PendingUses *pending, const Footprint *footprint, bool writes,
                                const Stamp *next);

/* Forgets each use for which `is_obsolete` is true. */
void pending_uses_drop(PendingUses *pending,
                       bool (*is_obsolete)(const Use *use, const void *context),
                       const void *context);
void pending_uses_clear(PendingUses *pending);

void finding_note_use(Finding *finding, const Use *use);
