/* The table of allocations, and the quarantine of freed ones. */
#include "checker/allocation.h"

#include <stdlib.h>

#include "checker/stand_in.h"

enum { QUARANTINE_BLOCKS = 4096 };
static const size_t quarantine_bytes = (size_t)64 << 30;

TAILQ_HEAD(AllocationList, Allocation);

static RegionTree by_address;
static struct AllocationList live = TAILQ_HEAD_INITIALIZER(live);
static struct AllocationList quarantine = TAILQ_HEAD_INITIALIZER(quarantine);
static size_t quarantined_blocks;
static size_t quarantined_bytes;

static void clear(Allocation *allocation)
{
    watch_forget(allocation);
    pending_uses_clear(&allocation->uses);
    byte_set_free(&allocation->written);
    byte_set_free(&allocation->ever_mapped);
}

static void discard(Allocation *allocation)
{
    clear(allocation);
    if (allocation_on_device(allocation) && allocation->reserved.begin) {
        stand_in_give_back(allocation->reserved);
    }
    free(allocation);
}

static void shrink_quarantine(size_t most_blocks)
{
    while (quarantined_blocks > most_blocks ||
           (quarantined_blocks > 1 && quarantined_bytes > quarantine_bytes)) {
        Allocation *oldest = TAILQ_FIRST(&quarantine);
        TAILQ_REMOVE(&quarantine, oldest, link);
        quarantined_blocks--;
        quarantined_bytes -= region_size(oldest->bytes);
        region_tree_remove(&by_address, &oldest->reserved);
        discard(oldest);
    }
}

/* False if memory runs out. */
static bool place_on_device(Allocation *allocation, size_t size)
{
    const bool reservation = allocation->kind == BLOCK_RESERVATION;
    const size_t alignment = reservation ? HUGE_PAGE : 1;
    uintptr_t address = stand_in_take(size, alignment, !reservation, &allocation->reserved);
    if (!address) {
        shrink_quarantine(0); /* frees addresses, in case those have a limit */
        address = stand_in_take(size, alignment, false, &allocation->reserved);
    }
    allocation->bytes = region_at((void *)address, size);
    return address && byte_set_init(&allocation->written, size) &&
           (!reservation || byte_set_init(&allocation->ever_mapped, size / HUGE_PAGE));
}

Allocation *allocation_create(BlockKind kind, Region storage, size_t size)
{
    Allocation *allocation = calloc(1, sizeof *allocation);
    if (!allocation) {
        return NULL;
    }
    allocation->storage = allocation->reserved = storage;
    allocation->bytes = (Region){storage.begin, storage.begin + size};
    allocation->kind = kind;
    if (kind == BLOCK_PAGE_LOCKED) {
        allocation->reserved.end = (uintptr_t)align_up((void *)allocation->bytes.end, page_size());
    }
    if ((allocation_on_device(allocation) && !place_on_device(allocation, size)) ||
        !region_tree_insert(&by_address, &allocation->reserved)) {
        discard(allocation);
        return NULL;
    }
    if (!allocation_on_device(allocation)) {
        watch_init(allocation);
    }
    TAILQ_INSERT_TAIL(&live, allocation, link);
    return allocation;
}

void allocation_free(Allocation *allocation, const Trace *trace)
{
    TAILQ_REMOVE(&live, allocation, link);
    if (!allocation_on_device(allocation)) {
        region_tree_remove(&by_address, &allocation->reserved);
        discard(allocation);
        return;
    }
    clear(allocation);
    allocation->freed = true;
    allocation->freed_at = *trace;
    TAILQ_INSERT_TAIL(&quarantine, allocation, link);
    quarantined_blocks++;
    quarantined_bytes += region_size(allocation->bytes);
    shrink_quarantine(QUARANTINE_BLOCKS);
}

Allocation *allocation_find(uintptr_t address)
{
    return region_tree_find(&by_address, (const void *)address);
}

bool allocation_is_device_address(uintptr_t address)
{
    return allocation_on_device(allocation_find(address)) || stand_in_is_pooled(address);
}

const Allocation *allocation_next(const Allocation *previous)
{
    return previous ? TAILQ_NEXT(previous, link) : TAILQ_FIRST(&live);
}

void finding_note_allocation(Finding *finding, const Allocation *allocation)
{
    const bool reservation = allocation->kind == BLOCK_RESERVATION;
    finding_note(finding,
                 phrase("The %s of %zu bytes comes from %s", reservation ? "reservation" : "block",
                        region_size(allocation->bytes), allocation->function),
                 &allocation->made_at);
    if (allocation->freed) {
        finding_note(
            finding,
            phrase("It was freed by %s", reservation ? "aclrtReleaseMemAddress" : "aclrtFree"),
            &allocation->freed_at);
    } else if (finding->kind == FINDING_USE_AFTER_FREE) {
        finding_note(finding, phrase("Its latest aclrtUnmapMem was here"), &allocation->freed_at);
    }
}
