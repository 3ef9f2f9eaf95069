/* The blocks of aclrtMalloc and aclrtMallocHost. */
#pragma once

#include "base/region.h"

typedef enum { MEMORY_ORDINARY, MEMORY_PAGE_LOCKED, MEMORY_DEVICE } MemoryKind;

typedef struct {
    Region region; /* padding included */
    MemoryKind kind;
    void *storage;
} Block;

/* The block around an address. Ordinary memory is one block without bounds. */
Block memory_find(const void *address);

/* In checking mode also true just outside a device block or in a freed one, so that the misuse gets
 * a report. */
bool memory_is_device(const void *address);
