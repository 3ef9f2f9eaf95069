/* Follows unwritten bytes through copies, and answers a launch's questions about them. */
#include "checker/written.h"

#include <string.h>

#include "base/lock.h"

static bool is_tracked(const Allocation *allocation)
{
    return allocation_on_device(allocation) && !allocation->freed;
}

/* The first stretch of `within` that is unwritten. It may be empty. */
static Region find_gap(const Allocation *allocation, Region within)
{
    const uintptr_t start = allocation->bytes.begin;
    within = region_common(within, allocation->bytes);
    const size_t end = within.end - start;
    const size_t begin = byte_set_find(&allocation->written, within.begin - start, end, false);
    return (Region){start + begin, start + byte_set_find(&allocation->written, begin, end, true)};
}

static bool has(const Allocation *allocation, Region within, bool written)
{
    within = region_common(within, allocation->bytes);
    const size_t begin = within.begin - allocation->bytes.begin;
    const size_t end = begin + region_size(within);
    return byte_set_find(&allocation->written, begin, end, written) < end;
}

static void assign(Allocation *allocation, Region region, bool written)
{
    region = region_common(region, allocation->bytes);
    const size_t begin = region.begin - allocation->bytes.begin;
    byte_set_assign(&allocation->written, begin, begin + region_size(region), written);
}

Written written_state(const Allocation *allocation, const Footprint *bytes)
{
    if (!is_tracked(allocation) || !has(allocation, bytes->span, false)) {
        return WRITTEN_ALL;
    }
    bool any_written = false;
    bool any_unwritten = false;
    for (Runs runs = runs_of(bytes); runs_next(&runs) && !(any_written && any_unwritten);) {
        any_written = any_written || has(allocation, runs.current, true);
        any_unwritten = any_unwritten || has(allocation, runs.current, false);
    }
    return !any_unwritten ? WRITTEN_ALL : any_written ? WRITTEN_SOME : WRITTEN_NONE;
}

void written_mark(Allocation *allocation, const Footprint *bytes)
{
    if (is_tracked(allocation) && has(allocation, bytes->span, false)) {
        for (Runs runs = runs_of(bytes); runs_next(&runs);) {
            assign(allocation, runs.current, true);
        }
    }
}

static void copy_gaps(Allocation *target, uintptr_t to, const Allocation *source, Region from)
{
    const uintptr_t shift = to - from.begin;
    for (Region gap; gap = find_gap(source, from), region_size(gap) > 0; from.begin = gap.end) {
        assign(target, (Region){gap.begin + shift, gap.end + shift}, false);
    }
}

void written_copy(Allocation *target, const Footprint *to, const Allocation *source,
                  const Footprint *from)
{
    written_mark(target, to);
    if (!is_tracked(target) || written_state(source, from) == WRITTEN_ALL) {
        return;
    }
    /* The gaps of a copy onto its own source would move as they are read. */
    if (footprints_overlap(to, from)) {
        return;
    }
    /* Either side may have merged its rows into one run. */
    Runs targets = runs_of(to);
    Runs sources = runs_of(from);
    while ((region_size(targets.current) > 0 || runs_next(&targets)) &&
           (region_size(sources.current) > 0 || runs_next(&sources))) {
        const size_t size = (size_t)(to->run < from->run ? to->run : from->run);
        copy_gaps(target, targets.current.begin, source,
                  region_at((void *)sources.current.begin, size));
        targets.current.begin += size;
        sources.current.begin += size;
    }
}

bool finding_start_unwritten(Finding *finding, const Allocation *allocation, const char *what,
                             const Footprint *bytes)
{
    size_t total = 0;
    size_t unwritten = 0;
    Region first = {0};
    for (Runs runs = runs_of(bytes); runs_next(&runs);) {
        Region rest = runs.current;
        total += region_size(rest);
        for (Region gap; gap = find_gap(allocation, rest), region_size(gap) > 0;) {
            first = unwritten == 0 ? gap : first;
            unwritten += region_size(gap);
            rest.begin = gap.end;
        }
    }
    Phrase text = phrase("%s is read, but ", what);
    if (unwritten == total) {
        phrase_append(&text, "no byte of it was ever written");
    } else {
        phrase_append(&text, "%zu of its %zu bytes were never written", unwritten, total);
    }
    phrase_append(&text, ": bytes %zu to %zu of the block%s",
                  (size_t)(first.begin - allocation->bytes.begin),
                  (size_t)(first.end - 1 - allocation->bytes.begin),
                  unwritten > region_size(first) ? ", and more" : "");
    return finding_start(finding, FINDING_UNINITIALIZED_READ, text);
}

Written checker_written(const Footprint *bytes)
{
    lock(LOCK_CHECKER);
    const Written state = written_state(allocation_find(bytes->span.begin), bytes);
    unlock(LOCK_CHECKER);
    return state;
}

void checker_mark_written(const Footprint *bytes)
{
    lock(LOCK_CHECKER);
    written_mark(allocation_find(bytes->span.begin), bytes);
    unlock(LOCK_CHECKER);
}

void checker_get_unwritten(Region region, uint8_t *mask)
{
    memset(mask, 0, region_size(region));
    lock(LOCK_CHECKER);
    const Allocation *allocation = allocation_find(region.begin);
    for (Region rest = region; is_tracked(allocation);) {
        const Region gap = find_gap(allocation, rest);
        if (region_size(gap) == 0) {
            break;
        }
        memset(mask + (gap.begin - region.begin), 1, region_size(gap));
        rest.begin = gap.end;
    }
    unlock(LOCK_CHECKER);
}

void checker_mark_unwritten(Region region, const uint8_t *mask)
{
    const uint8_t *end = mask + region_size(region);
    lock(LOCK_CHECKER);
    Allocation *allocation = allocation_find(region.begin);
    for (const uint8_t *gap = is_tracked(allocation) ? mask : end;
         (gap = memchr(gap, 1, (size_t)(end - gap)));) {
        const uint8_t *gap_end = memchr(gap, 0, (size_t)(end - gap));
        const size_t size = (size_t)((gap_end ? gap_end : end) - gap);
        assign(allocation, region_at((void *)(region.begin + (size_t)(gap - mask)), size), false);
        gap += size;
    }
    unlock(LOCK_CHECKER);
}

int checker_report_unwritten(int status, const Operation *operation, const char *what,
                             const Footprint *bytes)
{
    Finding finding;
    finding_init(&finding, trace_here());
    lock(LOCK_CHECKER);
    const Allocation *allocation = allocation_find(bytes->span.begin);
    const bool stands = written_state(allocation, bytes) != WRITTEN_ALL;
    if (stands) {
        finding_start_unwritten(&finding, allocation, what, bytes);
        finding_note_allocation(&finding, allocation);
        finding_note_capture(&finding, operation->captured_at);
    }
    unlock(LOCK_CHECKER);
    return stands ? finding_raise(status, operation->function, &finding) : 0;
}
