/* The list of accesses by unfinished work, and the search for one that races with a new access. */
#include "checker/pending_uses.h"

#include <stdlib.h>
#include <string.h>

bool pending_uses_reserve(PendingUses *pending, size_t more)
{
    if (pending->count + more <= pending->capacity || pending->capacity == MAX_PENDING_USES) {
        return true;
    }
    size_t capacity = 2 * pending->count + more;
    capacity = capacity < MAX_PENDING_USES ? capacity : MAX_PENDING_USES;
    Use *uses = realloc(pending->uses, capacity * sizeof *uses);
    if (uses) {
        pending->uses = uses;
        pending->capacity = capacity;
    }
    return uses != NULL;
}

void pending_uses_drop(PendingUses *pending,
                       bool (*is_obsolete)(const Use *use, const void *context),
                       const void *context)
{
    size_t kept = 0;
    for (size_t i = 0; i < pending->count; i++) {
        if (!is_obsolete(&pending->uses[i], context) && kept++ != i) {
            pending->uses[kept - 1] = pending->uses[i];
        }
    }
    pending->count = kept;
}

/* Whatever conflicts with a superseded use conflicts with its successor too. This keeps a loop
 * that never synchronizes at one entry for each view. */
static bool is_finished_or_superseded(const Use *use, const void *context)
{
    const Use *successor = context;
    return vector_clock_is_finished(use->stamp) ||
           (footprints_equal(&use->footprint, &successor->footprint) &&
            (successor->writes || !use->writes) &&
            vector_clock_precedes(use->stamp, successor->stamp));
}

void pending_uses_add(PendingUses *pending, const Use *use)
{
    pending_uses_drop(pending, is_finished_or_superseded, use);
    if (pending->count == MAX_PENDING_USES) {
        /* Drop many at once, so that a full list is not shifted for every new use. */
        size_t forgotten = MAX_PENDING_USES / 4;
        pending->count -= forgotten;
        memmove(pending->uses, pending->uses + forgotten, pending->count * sizeof *use);
    }
    pending->uses[pending->count++] = *use;
}

Use *pending_uses_find_conflict(const PendingUses *pending, const Footprint *footprint, bool writes,
                                const Stamp *next)
{
    for (size_t i = pending->count; i-- > 0;) {
        Use *use = &pending->uses[i];
        if ((writes || use->writes) && !vector_clock_is_finished(use->stamp) &&
            !(next && vector_clock_precedes(use->stamp, *next)) &&
            footprints_overlap(&use->footprint, footprint)) {
            return use;
        }
    }
    return NULL;
}

void pending_uses_clear(PendingUses *pending)
{
    free(pending->uses);
    *pending = (PendingUses){0};
}

void finding_note_use(Finding *finding, const Use *use)
{
    finding_note(finding,
                 phrase("%s, which %s it as %s, was queued on %s", use->function,
                        use->writes ? "writes" : "reads", use->argument,
                        vector_clock_phrase_queue(use->stamp).text),
                 &use->trace);
}
