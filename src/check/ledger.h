/* The unfinished work that uses some memory. All under LOCK_CHECKER. */
#pragma once

#include "check/finding.h"
#include "check/order.h"

/* Beyond this many different views in flight, the oldest are forgotten. */
enum { LEDGER_MAX_USES = 4096 };

/* One argument of one operation. The names are string literals. */
typedef struct {
    Stamp stamp;
    bool writes;
    Footprint footprint;
    const char *function;
    const char *argument;
    Trace trace;
} Use;

/* Zeros are empty. */
typedef struct {
    Use *uses; /* oldest first */
    size_t count;
    size_t capacity;
} Ledger;

/* Makes sure that `more` calls of ledger_add will work. False if memory runs out. */
bool ledger_reserve(Ledger *ledger, size_t more);
void ledger_add(Ledger *ledger, const Use *use);

/* The latest unfinished use that shares bytes with the footprint, where one of the two writes.
 * With `next`, work that precedes it does not count. */
const Use *ledger_find_conflict(const Ledger *ledger, const Footprint *footprint, bool writes,
                                const Stamp *next);

/* Forgets each use for which `is_obsolete` is true. */
void ledger_drop(Ledger *ledger, bool (*is_obsolete)(const Use *use, const void *context),
                 const void *context);
void ledger_clear(Ledger *ledger);

void finding_note_use(Finding *finding, const Use *use);
