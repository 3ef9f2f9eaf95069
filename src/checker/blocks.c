/* The hooks for allocating and freeing, and for mapping and unmapping. */
#include <stdlib.h>

#include "base/lock.h"
#include "checker/allocation.h"
#include "checker/fault.h"

void *checker_allocate(const char *function, BlockKind kind, int32_t device, Region storage,
                       size_t size)
{
    fault_install_handler();
    Trace trace = trace_here(TRACE_DEPTH);
    void *address = NULL;
    lock(LOCK_CHECKER);
    Allocation *allocation = allocation_create(kind, storage, size);
    if (allocation) {
        allocation->device = device;
        allocation->function = function;
        allocation->made_at = trace;
        address = (void *)allocation->bytes.begin;
    }
    unlock(LOCK_CHECKER);
    return address;
}

/* Whether no unfinished work uses these bytes. If some does, `finding` says which. */
static bool check_idle(const Allocation *allocation, Region bytes, const char *argument,
                       const Trace *trace, Finding *finding)
{
    const Footprint whole = footprint_dense(bytes);
    const Use *use = pending_uses_find_conflict(&allocation->uses, &whole, true, NULL);
    if (!use) {
        return true;
    }
    finding_start(finding, FINDING_FREED_WHILE_QUEUED,
                  phrase("%s is %s while %s may still be using it", argument,
                         allocation->kind == BLOCK_RESERVATION ? "unmapped" : "freed",
                         use->function),
                  trace);
    finding_note_use(finding, use);
    finding_note_allocation(finding, allocation);
    return false;
}

static bool can_free(const Allocation *allocation, const void *address, BlockKind kind)
{
    return allocation && allocation->kind == kind &&
           allocation->bytes.begin == (uintptr_t)address &&
           region_tree_is_empty(&allocation->mappings);
}

int checker_free(int status, const char *function, const char *argument, const void *address,
                 BlockKind kind)
{
    Trace trace = trace_here(TRACE_DEPTH);
    Finding finding = {.kind = FINDING_NONE};
    lock(LOCK_CHECKER);
    Allocation *allocation = allocation_find((uintptr_t)address);
    if (allocation && allocation->freed) {
        finding_start(&finding, FINDING_USE_AFTER_FREE, phrase("%s was already freed", argument),
                      &trace);
        finding_note_allocation(&finding, allocation);
    } else if (can_free(allocation, address, kind) &&
               check_idle(allocation, allocation->bytes, argument, &trace, &finding)) {
        allocation_free(allocation, &trace);
    }
    unlock(LOCK_CHECKER);
    return finding_refuse(status, function, &finding);
}

bool checker_map(Region place, int32_t device, bool written)
{
    Region *mapping = malloc(sizeof *mapping);
    if (!mapping) {
        return false;
    }
    *mapping = place;
    lock(LOCK_CHECKER);
    Allocation *reservation = allocation_find(place.begin);
    const bool mapped = reservation && region_tree_insert(&reservation->mappings, mapping);
    if (mapped) {
        reservation->device = device;
        coverage_add(&reservation->ever_mapped, place);
        (written ? coverage_add : coverage_remove)(&reservation->written, place);
    }
    unlock(LOCK_CHECKER);
    if (!mapped) {
        free(mapping);
    }
    return mapped;
}

int checker_unmap(int status, const char *function, const void *address, bool *written)
{
    Trace trace = trace_here(TRACE_DEPTH);
    Finding finding = {.kind = FINDING_NONE};
    lock(LOCK_CHECKER);
    Allocation *reservation = allocation_find((uintptr_t)address);
    Region *mapping = reservation ? region_tree_find(&reservation->mappings, address) : NULL;
    if (mapping && mapping->begin == (uintptr_t)address &&
        check_idle(reservation, *mapping, "virPtr", &trace, &finding)) {
        const Footprint whole = footprint_dense(*mapping);
        *written = coverage_touches(&reservation->written, &whole);
        reservation->freed_at = trace;
        region_tree_remove(&reservation->mappings, mapping);
        free(mapping);
    }
    unlock(LOCK_CHECKER);
    return finding_refuse(status, function, &finding);
}

bool checker_is_device_address(const void *address)
{
    lock(LOCK_CHECKER);
    bool device = allocation_on_device(allocation_find((uintptr_t)address));
    unlock(LOCK_CHECKER);
    return device;
}
