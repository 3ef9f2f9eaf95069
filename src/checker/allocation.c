/* The table of allocations, their inaccessible stand-in addresses, and the quarantine of freed
 * ones. */
#include "checker/allocation.h"

#include <stdlib.h>
#include <sys/mman.h>

/* The margin is a whole number of pages on every system. */
enum { MARGIN = 64 * 1024, QUARANTINE_BLOCKS = 4096 };
static const size_t quarantine_bytes = (size_t)64 << 30;

TAILQ_HEAD(AllocationList, Allocation);

static RegionTree by_address;
static struct AllocationList live = TAILQ_HEAD_INITIALIZER(live);
static struct AllocationList quarantine = TAILQ_HEAD_INITIALIZER(quarantine);
static size_t quarantined_blocks;
static size_t quarantined_bytes;

static void discard(Allocation *allocation)
{
    if (allocation_on_device(allocation)) {
        munmap((void *)allocation->reserved.begin, region_size(allocation->reserved));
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
        quarantined_bytes -= region_size(oldest->reserved);
        region_tree_remove(&by_address, &oldest->reserved);
        discard(oldest);
    }
}

static bool reserve_stand_in(Allocation *allocation, size_t size)
{
    const size_t alignment = allocation->kind == BLOCK_RESERVATION ? HUGE_PAGE : 1;
    size_t length = MARGIN + (alignment - 1) + size + MARGIN;
    char *mapping =
        mmap(NULL, length, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (mapping == MAP_FAILED) {
        return false;
    }
    allocation->reserved = region_at(mapping, length);
    allocation->bytes = region_at(align_up(mapping + MARGIN, alignment), size);
    return true;
}

Allocation *allocation_create(BlockKind kind, Region storage, size_t size)
{
    Allocation *allocation = calloc(1, sizeof *allocation);
    if (!allocation) {
        return NULL;
    }
    allocation->storage = storage.begin;
    allocation->reserved = storage;
    allocation->bytes = (Region){storage.begin, storage.begin + size};
    allocation->kind = kind;
    if (allocation_on_device(allocation) && !reserve_stand_in(allocation, size)) {
        shrink_quarantine(0); /* frees address space, in case that has a limit */
        if (!reserve_stand_in(allocation, size)) {
            free(allocation);
            return NULL;
        }
    }
    if (!region_tree_insert(&by_address, &allocation->reserved)) {
        discard(allocation);
        return NULL;
    }
    TAILQ_INSERT_TAIL(&live, allocation, link);
    return allocation;
}

void allocation_free(Allocation *allocation, const Trace *trace)
{
    TAILQ_REMOVE(&live, allocation, link);
    pending_uses_clear(&allocation->uses);
    if (!allocation_on_device(allocation)) {
        region_tree_remove(&by_address, &allocation->reserved);
        discard(allocation);
        return;
    }
    allocation->freed = true;
    allocation->freed_at = *trace;
    TAILQ_INSERT_TAIL(&quarantine, allocation, link);
    quarantined_blocks++;
    quarantined_bytes += region_size(allocation->reserved);
    shrink_quarantine(QUARANTINE_BLOCKS);
}

Allocation *allocation_find(uintptr_t address)
{
    return region_tree_find(&by_address, (const void *)address);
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
