#include "check/ledger.h"

#include <stdlib.h>
#include <string.h>

bool ledger_reserve(Ledger *ledger, size_t more)
{
    if (ledger->count + more <= ledger->capacity || ledger->capacity == LEDGER_MAX_USES) {
        return true;
    }
    size_t capacity = 2 * ledger->count + more;
    capacity = capacity < LEDGER_MAX_USES ? capacity : LEDGER_MAX_USES;
    Use *uses = realloc(ledger->uses, capacity * sizeof *uses);
    if (uses) {
        ledger->uses = uses;
        ledger->capacity = capacity;
    }
    return uses != NULL;
}

void ledger_drop(Ledger *ledger, bool (*is_obsolete)(const Use *use, const void *context),
                 const void *context)
{
    size_t kept = 0;
    for (size_t i = 0; i < ledger->count; i++) {
        if (!is_obsolete(&ledger->uses[i], context) && kept++ != i) {
            ledger->uses[kept - 1] = ledger->uses[i];
        }
    }
    ledger->count = kept;
}

/* Whatever conflicts with a superseded use conflicts with its successor too. This keeps a loop
 * that never synchronizes at one entry for each view. */
static bool is_finished_or_superseded(const Use *use, const void *context)
{
    const Use *successor = context;
    return order_is_finished(use->stamp) ||
           (footprints_equal(&use->footprint, &successor->footprint) &&
            (successor->writes || !use->writes) && order_precedes(use->stamp, successor->stamp));
}

void ledger_add(Ledger *ledger, const Use *use)
{
    ledger_drop(ledger, is_finished_or_superseded, use);
    if (ledger->count == LEDGER_MAX_USES) {
        /* Many at once, so that a full ledger is not moved for every use. */
        size_t forgotten = LEDGER_MAX_USES / 4;
        ledger->count -= forgotten;
        memmove(ledger->uses, ledger->uses + forgotten, ledger->count * sizeof *use);
    }
    ledger->uses[ledger->count++] = *use;
}

const Use *ledger_find_conflict(const Ledger *ledger, const Footprint *footprint, bool writes,
                                const Stamp *next)
{
    for (size_t i = ledger->count; i-- > 0;) {
        const Use *use = &ledger->uses[i];
        if ((writes || use->writes) && !order_is_finished(use->stamp) &&
            !(next && order_precedes(use->stamp, *next)) &&
            footprints_overlap(&use->footprint, footprint)) {
            return use;
        }
    }
    return NULL;
}

void ledger_clear(Ledger *ledger)
{
    free(ledger->uses);
    *ledger = (Ledger){0};
}

void finding_note_use(Finding *finding, const Use *use)
{
    finding_note(finding,
                 phrase("%s, which %s it as %s, was queued on %s", use->function,
                        use->writes ? "writes" : "reads", use->argument,
                        order_phrase_queue(use->stamp).text),
                 &use->trace);
}
