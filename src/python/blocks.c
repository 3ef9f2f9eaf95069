/* A small cache of freed blocks in front of malloc. */
#include "python/blocks.h"

#include <malloc.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { PAGE = 4096, HUGE_PAGE = 2 << 20, MAX_KEPT_BLOCKS = 8, MAX_KEPT_BYTES = 256 << 20 };

/* Oldest first. */
static void *kept[MAX_KEPT_BLOCKS];
static int kept_count;
static size_t kept_bytes;
static bool keeps = true;

static void *take(int index)
{
    void *block = kept[index];
    kept_bytes -= malloc_usable_size(block);
    kept_count--;
    memmove(&kept[index], &kept[index + 1], (size_t)(kept_count - index) * sizeof *kept);
    return block;
}

static size_t alignment_of(size_t size)
{
    return size < HUGE_PAGE ? PAGE : HUGE_PAGE;
}

static void *allocate_fresh(size_t size)
{
    void *block = NULL;
    if (posix_memalign(&block, alignment_of(size), size) != 0) {
        return NULL;
    }
    if (size >= HUGE_PAGE) {
        madvise(block, size, MADV_HUGEPAGE);
    }
    return block;
}

void *block_allocate(size_t size)
{
    if (size < LARGE_BLOCK) {
        return malloc(size);
    }
    /* The newest is the likeliest to be in the processor's caches. */
    for (int i = kept_count - 1; i >= 0; i--) {
        size_t capacity = malloc_usable_size(kept[i]);
        /* What aligning did not use up is left at the end of a block. */
        if (size <= capacity && capacity - size <= size / 4 + alignment_of(size) + PAGE) {
            return take(i);
        }
    }
    return allocate_fresh(size);
}

void block_free(void *block)
{
    size_t capacity = malloc_usable_size(block);
    if (!keeps || capacity < LARGE_BLOCK || capacity > MAX_KEPT_BYTES ||
        (uintptr_t)block % PAGE != 0) {
        free(block);
        return;
    }
    while (kept_count == MAX_KEPT_BLOCKS || kept_bytes + capacity > MAX_KEPT_BYTES) {
        free(take(0));
    }
    kept[kept_count++] = block;
    kept_bytes += capacity;
}

void blocks_keep(bool enabled)
{
    keeps = enabled;
    while (!keeps && kept_count > 0) {
        free(take(0));
    }
}
