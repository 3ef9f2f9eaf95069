/* A search tree of disjoint address ranges, over libc's tsearch. */
#include "base/region.h"

#include <search.h>

/* Regions that overlap compare equal, which is how a search finds the one around an address. */
static int compare(const void *left, const void *right)
{
    const Region *a = left;
    const Region *b = right;
    return a->end <= b->begin ? -1 : b->end <= a->begin;
}

bool region_tree_insert(RegionTree *tree, Region *entry)
{
    return tsearch(entry, &tree->root, compare) != NULL;
}

void region_tree_remove(RegionTree *tree, const Region *entry)
{
    tdelete(entry, &tree->root, compare);
}

void *region_tree_find_overlap(const RegionTree *tree, Region region)
{
    void **node = tfind(&region, &tree->root, compare);
    return node ? *node : NULL;
}

void *region_tree_find(const RegionTree *tree, const void *address)
{
    return region_tree_find_overlap(tree, region_at(address, 1));
}

uintptr_t region_tree_first_gap(const RegionTree *tree, Region region)
{
    for (uintptr_t address = region.begin; address < region.end;) {
        const Region *entry = region_tree_find(tree, (const void *)address);
        if (!entry) {
            return address;
        }
        address = entry->end;
    }
    return region.end;
}
