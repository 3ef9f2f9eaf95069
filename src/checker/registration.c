/* The list of host ranges that the program has registered for the device to use. */
#include "checker/registration.h"

#include <stdlib.h>

#include "base/lock.h"

/* All registrations of one address. Unregistering does not say which of them ends, so the largest
 * size applies until all have ended. */
typedef struct Registration {
    Region region;
    size_t count;
    Trace made_at;
    struct Registration *next;
} Registration;

static Registration *registrations;
static PendingUses uses;

static Registration **link_to(const void *data)
{
    Registration **link = &registrations;
    while (*link && (*link)->region.begin != (uintptr_t)data) {
        link = &(*link)->next;
    }
    return link;
}

static const Registration *find_around(uintptr_t address)
{
    const Registration *entry = registrations;
    while (entry && (address < entry->region.begin || address >= entry->region.end)) {
        entry = entry->next;
    }
    return entry;
}

size_t registration_room(uintptr_t address)
{
    uintptr_t end = address;
    for (const Registration *entry = NULL; (entry = find_around(end));) {
        end = entry->region.end;
    }
    return end - address;
}

PendingUses *registration_pending_uses(void)
{
    return &uses;
}

void finding_note_registration(Finding *finding, uintptr_t address)
{
    const Registration *entry = find_around(address);
    if (entry) {
        finding_note(finding,
                     phrase("The range of %zu bytes comes from aclnnLiteRegisterHostMemory",
                            region_size(entry->region)),
                     &entry->made_at);
    }
}

bool checker_register(void *data, size_t size)
{
    Trace trace = trace_here(TRACE_SHALLOW);
    lock(LOCK_CHECKER);
    Registration **link = link_to(data);
    Registration *entry = *link ? *link : (*link = calloc(1, sizeof **link));
    if (entry && (entry->count++ == 0 || size > region_size(entry->region))) {
        entry->region = region_at(data, size);
        entry->made_at = trace;
    }
    unlock(LOCK_CHECKER);
    return entry != NULL;
}

/* Unregistered memory may be reused for anything, so its old uses must not be reported as races. */
static bool is_no_longer_registered(const Use *use, const void *context)
{
    const Region *ended = context;
    Region span = use->footprint.span;
    return regions_overlap(span, *ended) && registration_room(span.begin) < region_size(span);
}

bool checker_unregister(const void *data)
{
    lock(LOCK_CHECKER);
    Registration **link = link_to(data);
    Registration *entry = *link;
    bool found = entry != NULL;
    if (found && --entry->count == 0) {
        *link = entry->next;
        pending_uses_drop(&uses, is_no_longer_registered, &entry->region);
        free(entry);
    }
    unlock(LOCK_CHECKER);
    return found;
}
