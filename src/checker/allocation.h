/* What is known of each block of memory, and of each reservation. All under LOCK_CHECKER.
 *
 * The caller of aclrtMalloc gets a stand-in address, while the data lies elsewhere. A freed block
 * keeps that for a while, so its address is not reused and can still be explained. */
#pragma once

#include <sys/queue.h>

#include "checker/byte_set.h"
#include "checker/pending_uses.h"
#include "checker/watch.h"

typedef struct Allocation {
    Region reserved; /* the addresses that count as this block's */
    Region bytes;    /* those that were asked for */
    Region storage;  /* where the data really is, padding included */
    BlockKind kind;
    int32_t device;
    uint64_t resets; /* of the device, before it got this memory */
    bool freed;
    const char *function;
    Trace made_at;
    Trace freed_at; /* of a live reservation, the latest unmapping */
    PendingUses uses;
    ByteSet written;     /* of device memory */
    Watch watch;         /* of host memory */
    RegionTree mappings; /* of a reservation; each entry is a bare Region */
    ByteSet ever_mapped; /* likewise, in units of HUGE_PAGE */
    TAILQ_ENTRY(Allocation) link;
} Allocation;

static inline bool allocation_on_device(const Allocation *allocation)
{
    return allocation && allocation->kind >= BLOCK_DEVICE;
}

static inline void *allocation_translate(const Allocation *allocation, uintptr_t address)
{
    return (void *)(address - allocation->bytes.begin + allocation->storage.begin);
}

/* Null if memory runs out. */
Allocation *allocation_create(BlockKind kind, Region storage, size_t size);
void allocation_free(Allocation *allocation, const Trace *trace);

/* The block, live or freed, that an address belongs to; null for ordinary memory. */
Allocation *allocation_find(uintptr_t address);
/* Also true among the stand-in addresses that no block has. */
bool allocation_is_device_address(uintptr_t address);
/* Iterates over the live blocks: null gives the first, and the last gives null. */
const Allocation *allocation_next(const Allocation *previous);

/* Says where the block was made, and freed if it was. */
void finding_note_allocation(Finding *finding, const Allocation *allocation);
