/* Ranges of addresses, and a search tree of those that are disjoint. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <unistd.h>

/* Half-open. */
typedef struct {
    uintptr_t begin;
    uintptr_t end;
} Region;

/* A size that would wrap around stops at the last address. */
static inline Region region_at(const void *address, size_t size)
{
    uintptr_t begin = (uintptr_t)address;
    return (Region){begin, size > UINTPTR_MAX - begin ? UINTPTR_MAX : begin + size};
}

static inline size_t region_size(Region region)
{
    return region.end - region.begin;
}

static inline bool regions_overlap(Region a, Region b)
{
    return a.begin < b.end && b.begin < a.end;
}

static inline bool region_covers(Region outer, Region inner)
{
    return outer.begin <= inner.begin && inner.end <= outer.end;
}

/* What lies in both. It may be empty. */
static inline Region region_common(Region a, Region b)
{
    const uintptr_t begin = a.begin > b.begin ? a.begin : b.begin;
    const uintptr_t end = a.end < b.end ? a.end : b.end;
    return (Region){begin, end > begin ? end : begin};
}

/* The least region that covers both. An empty one does not count. */
static inline Region region_hull(Region a, Region b)
{
    if (a.begin == a.end || b.begin == b.end) {
        return a.begin == a.end ? b : a;
    }
    return (Region){a.begin < b.begin ? a.begin : b.begin, a.end > b.end ? a.end : b.end};
}

static inline size_t page_size(void)
{
    return (size_t)getpagesize();
}

/* `alignment` is a power of two. */
static inline void *align_up(const void *address, size_t alignment)
{
    return (void *)(((uintptr_t)address + alignment - 1) & -(uintptr_t)alignment);
}

/* Holds pointers to the caller's structs, each of which starts with its Region. Zero-initialize it
 * for an empty tree. */
typedef struct {
    void *root;
} RegionTree;

/* False if memory runs out. */
bool region_tree_insert(RegionTree *tree, Region *entry);
void region_tree_remove(RegionTree *tree, const Region *entry);
/* An entry that overlaps `region`, which is not empty, or null. */
void *region_tree_find_overlap(const RegionTree *tree, Region region);
/* The entry that holds `address`, or null. */
void *region_tree_find(const RegionTree *tree, const void *address);
/* The first address of `region` that no entry holds, or its end. */
uintptr_t region_tree_first_gap(const RegionTree *tree, Region region);

static inline bool region_tree_is_empty(const RegionTree *tree)
{
    return !tree->root;
}
