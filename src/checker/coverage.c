/* A bounded, sorted list of written ranges. When it is full, the two closest are merged. */
#include "checker/coverage.h"

#include <string.h>

/* Puts `region` in the place of the entries from `first` up to `end`. */
static void splice(Coverage *coverage, int first, int end, Region region)
{
    Region *regions = coverage->regions;
    memmove(&regions[first + 1], &regions[end], (size_t)(coverage->count - end) * sizeof region);
    regions[first] = region;
    coverage->count += 1 - (end - first);
}

static void close_narrowest_gap(Coverage *coverage)
{
    const Region *regions = coverage->regions;
    int best = 0;
    for (int i = 1; i + 1 < coverage->count; i++) {
        if (regions[i + 1].begin - regions[i].end < regions[best + 1].begin - regions[best].end) {
            best = i;
        }
    }
    splice(coverage, best, best + 2, (Region){regions[best].begin, regions[best + 1].end});
}

void coverage_add(Coverage *coverage, Region region)
{
    const Region *regions = coverage->regions;
    int first = 0;
    while (first < coverage->count && regions[first].end < region.begin) {
        first++;
    }
    int end = first;
    for (; end < coverage->count && regions[end].begin <= region.end; end++) {
        region.begin = regions[end].begin < region.begin ? regions[end].begin : region.begin;
        region.end = regions[end].end > region.end ? regions[end].end : region.end;
    }
    splice(coverage, first, end, region);
    if (coverage->count > COVERAGE_MAX_REGIONS) {
        close_narrowest_gap(coverage);
    }
}

void coverage_remove(Coverage *coverage, Region region)
{
    const Coverage before = *coverage;
    coverage->count = 0;
    for (const Region *old = before.regions; old < before.regions + before.count; old++) {
        if (old->begin < region.begin) {
            coverage_add(coverage,
                         (Region){old->begin, old->end < region.begin ? old->end : region.begin});
        }
        if (old->end > region.end) {
            coverage_add(coverage,
                         (Region){old->begin > region.end ? old->begin : region.end, old->end});
        }
    }
}

bool coverage_touches(const Coverage *coverage, const Footprint *footprint)
{
    for (int i = 0; i < coverage->count; i++) {
        if (regions_overlap(coverage->regions[i], footprint->span)) {
            Footprint written = footprint_dense(coverage->regions[i]);
            if (footprints_overlap(&written, footprint)) {
                return true;
            }
        }
    }
    return false;
}
