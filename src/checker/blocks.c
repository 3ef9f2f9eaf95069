/* The hooks for allocating and freeing, and for mapping and unmapping. */
#include <stdlib.h>

#include "base/lock.h"
#include "checker/devices.h"
#include "checker/fault.h"
#include "checker/written.h"

void *checker_allocate(const char *function, BlockKind kind, int32_t device, Region storage,
                       size_t size)
{
    fault_install_handler();
    Trace trace = trace_here();
    void *address = NULL;
    lock(LOCK_CHECKER);
    Allocation *allocation = allocation_create(kind, storage, size);
    if (allocation) {
        allocation->device = device;
        allocation->resets = device_resets(device);
        allocation->function = function;
        allocation->made_at = trace;
        address = (void *)allocation->bytes.begin;
    }
    unlock(LOCK_CHECKER);
    return address;
}

void checker_forget(const void *address)
{
    lock(LOCK_CHECKER);
    allocation_free(allocation_find((uintptr_t)address), &(Trace){0});
    unlock(LOCK_CHECKER);
}

static bool check_idle(Finding *finding, const Allocation *allocation, Region bytes,
                       const char *argument, const char *verb)
{
    const Footprint whole = footprint_dense(bytes);
    const Use *use = pending_uses_find_conflict(&allocation->uses, &whole, true, NULL);
    if (!use || finding_start(finding, FINDING_FREED_WHILE_QUEUED,
                              phrase("%s is %s while %s may still be using it", argument, verb,
                                     use->function))) {
        return true;
    }
    finding_note_use(finding, use);
    return false;
}

/* Whether these bytes of the block may be given up. */
static bool check_release(Finding *finding, const Allocation *allocation, Region bytes,
                          const char *argument)
{
    const char *verb = allocation->kind == BLOCK_RESERVATION  ? "unmapped"
                       : allocation->kind == BLOCK_REGISTERED ? "unregistered"
                                                              : "freed";
    const bool passes = check_idle(finding, allocation, bytes, argument, verb) &&
                        device_check_block(finding, allocation, argument, verb);
    if (!passes) {
        finding_note_allocation(finding, allocation);
    }
    return passes;
}

/* This and try_unmap are false after a finding. */
static bool try_free(Finding *finding, const char *argument, const void *address, BlockKind kind)
{
    Allocation *allocation = allocation_find((uintptr_t)address);
    if (allocation && allocation->freed) {
        finding_start_unsafe(finding, FINDING_USE_AFTER_FREE,
                             phrase("%s was already freed", argument));
        finding_note_allocation(finding, allocation);
        return false;
    }
    if (!allocation || allocation->kind != kind || allocation->bytes.begin != (uintptr_t)address ||
        !region_tree_is_empty(&allocation->mappings)) {
        return true;
    }
    /* What is left of a reservation by now is addresses alone. */
    if (kind != BLOCK_RESERVATION &&
        !check_release(finding, allocation, allocation->bytes, argument)) {
        return false;
    }
    allocation_free(allocation, &finding->notes[0].trace);
    return true;
}

int checker_free(int status, const char *function, const char *argument, const void *address,
                 BlockKind kind)
{
    Finding finding;
    finding_init(&finding, trace_here());
    bool done = false;
    do {
        lock(LOCK_CHECKER);
        done = try_free(&finding, argument, address, kind);
        unlock(LOCK_CHECKER);
    } while (!done && !finding_raise(status, function, &finding));
    return done ? 0 : status;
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
        const size_t begin = place.begin - reservation->bytes.begin;
        const size_t end = begin + region_size(place);
        reservation->device = device;
        reservation->resets = device_resets(device);
        byte_set_assign(&reservation->ever_mapped, begin / HUGE_PAGE, end / HUGE_PAGE, true);
        byte_set_assign(&reservation->written, begin, end, written);
    }
    unlock(LOCK_CHECKER);
    if (!mapped) {
        free(mapping);
    }
    return mapped;
}

static bool try_unmap(Finding *finding, const void *address, bool *written)
{
    Allocation *reservation = allocation_find((uintptr_t)address);
    Region *mapping = reservation ? region_tree_find(&reservation->mappings, address) : NULL;
    if (!mapping || mapping->begin != (uintptr_t)address) {
        return true;
    }
    if (!check_release(finding, reservation, *mapping, "virPtr")) {
        return false;
    }
    const Footprint whole = footprint_dense(*mapping);
    *written = written_state(reservation, &whole) != WRITTEN_NONE;
    reservation->freed_at = finding->notes[0].trace;
    region_tree_remove(&reservation->mappings, mapping);
    free(mapping);
    return true;
}

int checker_unmap(int status, const char *function, const void *address, bool *written)
{
    Finding finding;
    finding_init(&finding, trace_here());
    bool done = false;
    do {
        lock(LOCK_CHECKER);
        done = try_unmap(&finding, address, written);
        unlock(LOCK_CHECKER);
    } while (!done && !finding_raise(status, function, &finding));
    return done ? 0 : status;
}

bool checker_is_device_address(const void *address)
{
    lock(LOCK_CHECKER);
    const bool device = allocation_is_device_address((uintptr_t)address);
    unlock(LOCK_CHECKER);
    return device;
}

const void *checker_translate(Region bytes)
{
    const void *data = (const void *)bytes.begin;
    lock(LOCK_CHECKER);
    if (allocation_is_device_address(bytes.begin)) {
        const Allocation *block = allocation_find(bytes.begin);
        const bool within = block && !block->freed && region_covers(block->bytes, bytes);
        data = within ? allocation_translate(block, bytes.begin) : NULL;
    }
    unlock(LOCK_CHECKER);
    return data;
}
