/* The blocks of aclrtMalloc and aclrtMallocHost. */
#pragma once

#include "acl/acl_base_rt.h"
#include "base/handle.h"
#include "base/region.h"

typedef enum { MEMORY_ORDINARY, MEMORY_PAGE_LOCKED, MEMORY_DEVICE } MemoryKind;

typedef struct {
    MemoryKind kind;
    uintptr_t end;
    int32_t device; /* of device memory */
    bool mapped;    /* host memory to which aclrtHostRegister has given a device address */
} Extent;

/* The memory in which `wanted` starts, and where it ends, padding included. Memory that is not the
 * library's has no end. Mappings that adjoin count as one, and are followed only to the end of
 * `wanted`. */
Extent memory_find(Region wanted);

/* Under LOCK_MEMORY. */
bool memory_overlaps_block(Region region);

/* A reference that keeps the storage of the block at `address` even if the block is freed. Null if
 * there is none. */
Object *memory_retain(const void *address);

/* What aclrtGetMemInfo reports: the machine's memory, and how much of it the devices use. */
size_t memory_total(void);
void memory_count_device_bytes(ptrdiff_t change);

/* Large tensors are then quicker to fill for the first time, and to stream through. */
void memory_prefer_huge_pages(void *storage, size_t size);

/* Refusals: of a size that is not to be had, and of an argument that is not what is `wanted`. */
aclError memory_fail_size(const char *function, size_t size);
aclError memory_fail_value(const char *function, const char *argument, uint64_t value,
                           const char *wanted);

/* In checking mode also true just outside a device block or in a freed one, so that the misuse gets
 * a report. */
bool memory_is_device(const void *address);
