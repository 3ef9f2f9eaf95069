/* Keeps the protection of page-locked blocks, and their checksums, in step with their uses. */
#include "checker/watch.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "base/hash.h"
#include "base/lock.h"
#include "checker/allocation.h"
#include "checker/fault.h"
#include "checker/single_step.h"

#ifndef MADV_POPULATE_WRITE
#define MADV_POPULATE_WRITE 23 /* glibc has it from 2.35 on */
#endif

/* Each protected range splits a mapping, of which a process has some 65,000, and each
 * synchronization visits every watched block. */
enum { MOST_WATCHED_BLOCKS = 512, MOST_GUARDS_IN_BLOCK = 32 };

typedef struct Noticed {
    struct Noticed *next;
    Finding finding;
} Noticed;

static LIST_HEAD(, Allocation) watched; /* the blocks that have uses */
static int watched_count;
static uint64_t openings; /* how often any protection was lifted */
static Noticed *_Atomic noticed;

static Region pages_around(Region region)
{
    return (Region){region.begin & -page_size(),
                    (uintptr_t)align_up((void *)region.end, page_size())};
}

static Region pages_within(Region region)
{
    return region_common(region, (Region){(uintptr_t)align_up((void *)region.begin, page_size()),
                                          region.end & -page_size()});
}

static bool protect(Region pages, int protection)
{
    if (region_size(pages) == 0) {
        return true;
    }
    openings += (protection & PROT_WRITE) != 0;
    return mprotect((void *)pages.begin, region_size(pages), protection) == 0;
}

/* Lifting a protection leaves the pages writable, which registered memory need not have been. */
void watch_init(Allocation *block)
{
    block->watch.protectable = block->kind == BLOCK_PAGE_LOCKED ||
                               madvise((void *)block->bytes.begin, 1, MADV_POPULATE_WRITE) == 0;
}

static void open_pages(Watch *watch, Region region)
{
    const Region pages = region_common(pages_around(region), watch->guarded);
    watch->opened = region_hull(watch->opened, pages);
    /* Opening a part splits a mapping, of which the system may allow no more. */
    if (!protect(pages, PROT_READ | PROT_WRITE)) {
        protect(watch->guarded, PROT_READ | PROT_WRITE);
    }
}

/* The stricter protection goes on last. */
static void restore(Allocation *block)
{
    Watch *watch = &block->watch;
    if (watch->operations > 0 || region_size(watch->opened) == 0) {
        return;
    }
    for (int writes = 0; writes <= 1; writes++) {
        for (const Use *use = NULL; (use = pending_uses_next(&block->uses, use));) {
            if (use->writes == writes) {
                protect(region_common(use->guard, watch->opened), writes ? PROT_NONE : PROT_READ);
            }
        }
    }
    watch->opened = (Region){0};
}

/* The pages in which the block has no bytes but those of the use. */
static Region exclusive_pages(const Allocation *block, const Use *use)
{
    Region span = use->footprint.span;
    span.end = span.end >= block->bytes.end ? block->reserved.end : span.end;
    return use->footprint.rank == 0 ? pages_within(span) : (Region){0};
}

/* Of the use's bytes outside `use->unsummed`. Their pages must be open. */
static uint64_t checksum(const Use *use)
{
    uint64_t sum = 0;
    for (Runs runs = runs_of(&use->footprint); runs_next(&runs);) {
        const Region before = region_common(runs.current, (Region){0, use->unsummed.begin});
        const Region after = region_common(runs.current, (Region){use->unsummed.end, UINTPTR_MAX});
        sum = hash_words(sum, (const void *)before.begin, region_size(before));
        sum = hash_words(sum, (const void *)after.begin, region_size(after));
    }
    return sum;
}

/* A checksum cannot show a load, so a download needs its shared pages protected too. That is done
 * where a system call on their other bytes is unlikely: stdio buffers what is under a page, and a
 * block that has served nothing else is no ring of buffers. */
static bool guards_shared_pages(const Allocation *block, const Use *use)
{
    const Region span = use->footprint.span;
    return use->writes &&
           (region_size(span) < page_size() || region_covers(span, block->watch.served));
}

static void choose_guard(const Allocation *block, Use *use)
{
    use->guard = use->unsummed = exclusive_pages(block, use);
    if (guards_shared_pages(block, use)) {
        use->guard =
            region_common(pages_around(use->footprint.span), pages_within(block->reserved));
        single_step_allow_more();
    }
}

static void start_watching(Allocation *block, Use *use)
{
    Watch *watch = &block->watch;
    const Region span = use->footprint.span;
    use->watched = true;
    if (!region_covers(block->reserved, span) ||
        (!watch->listed && watched_count == MOST_WATCHED_BLOCKS)) {
        return;
    }
    if (watch->protectable && block->uses.count <= MOST_GUARDS_IN_BLOCK && fault_can_resume()) {
        choose_guard(block, use);
    }
    use->summed = !region_covers(use->unsummed, span);
    use->checksum = use->summed ? checksum(use) : 0;

    watch->guarded = region_hull(watch->guarded, use->guard);
    watch->opened = region_hull(watch->opened, use->guard);
    if (!watch->listed) {
        watch->listed = true;
        watched_count++;
        LIST_INSERT_HEAD(&watched, block, watch.link);
    }
    if (errno == EFAULT) {
        errno = 0; /* it is from before */
    }
}

static void stop_watching(Allocation *block, Use *use)
{
    open_pages(&block->watch, use->guard);
    use->guard = (Region){0};
    use->summed = false;
}

/* One report is enough for a use. */
static void describe(Finding *finding, FindingKind kind, Phrase headline, Allocation *block,
                     Use *use)
{
    finding_start(finding, kind, headline);
    finding_note_use(finding, use);
    finding_note_allocation(finding, block);
    stop_watching(block, use);
}

static void notice(FindingKind kind, Phrase headline, Allocation *block, Use *use)
{
    Noticed *entry = malloc(sizeof *entry);
    if (entry) {
        finding_init(&entry->finding, (Trace){0});
        describe(&entry->finding, kind, headline, block, use);
        entry->next = noticed;
        noticed = entry;
    }
}

static void verify_checksum(Allocation *block, Use *use)
{
    if (!use->summed) {
        return;
    }
    /* The program may have given registered memory back to the system. */
    const Region pages = pages_around(use->footprint.span);
    const bool exists = block->kind != BLOCK_REGISTERED ||
                        msync((void *)pages.begin, region_size(pages), MS_ASYNC) == 0;
    open_pages(&block->watch, pages);
    if (!exists || checksum(use) != use->checksum) {
        notice(FINDING_UNSYNCHRONIZED_WRITE,
               phrase("before this call, the host wrote to page-locked memory while %s may still "
                      "have been %s it",
                      use->function, use->writes ? "writing" : "reading"),
               block, use);
    }
}

void watch_suspend(Allocation *block, const Access *access)
{
    /* A full list is about to forget its oldest uses, whose pages must not stay protected. */
    const bool full = block->uses.count == MAX_PENDING_USES;
    for (Use *use = NULL; (use = pending_uses_next(&block->uses, use));) {
        if (use->summed && footprints_overlap(&use->footprint, &access->used)) {
            verify_checksum(block, use);
            use->summed &= !access->writes;
        }
        if (full && region_size(use->guard) > 0) {
            stop_watching(block, use);
        }
    }
    open_pages(&block->watch, access->claimed);
    block->watch.served = region_hull(block->watch.served, access->claimed);
    block->watch.operations++;
}

void watch_give_way(const Allocation *own, Region bytes)
{
    for (Allocation *block = LIST_FIRST(&watched); block; block = LIST_NEXT(block, watch.link)) {
        if (block == own || !regions_overlap(block->reserved, bytes)) {
            continue;
        }
        for (Use *use = NULL; (use = pending_uses_next(&block->uses, use));) {
            stop_watching(block, use);
        }
    }
}

void watch_resume(Allocation *block, uint64_t tick)
{
    for (Use *use = NULL; (use = pending_uses_next(&block->uses, use));) {
        if (use->stamp.tick == tick && !use->watched) {
            start_watching(block, use);
        }
    }
    block->watch.operations -= block->watch.operations > 0;
    restore(block);
}

void watch_forget(Allocation *block)
{
    Watch *watch = &block->watch;
    protect(watch->guarded, PROT_READ | PROT_WRITE);
    watch->guarded = watch->opened = (Region){0};
    if (watch->listed) {
        watch->listed = false;
        watched_count--;
        LIST_REMOVE(block, watch.link);
    }
}

static bool is_finished(const Use *use, const void *context)
{
    (void)context;
    return vector_clock_is_finished(use->stamp);
}

void watch_settle(void)
{
    for (Allocation *block = LIST_FIRST(&watched), *next = NULL; block; block = next) {
        next = LIST_NEXT(block, watch.link);
        for (Use *use = NULL; (use = pending_uses_next(&block->uses, use));) {
            if (vector_clock_is_finished(use->stamp)) {
                verify_checksum(block, use);
                stop_watching(block, use);
            }
        }
        pending_uses_drop(&block->uses, is_finished, NULL);
        if (block->uses.count == 0) {
            watch_forget(block);
        }
        restore(block);
    }
}

FaultVerdict watch_judge(Allocation *block, uintptr_t address, HostAccess access, Finding *finding)
{
    const Region byte = {address, address + 1};
    if (!block || !region_covers(block->watch.guarded, byte)) {
        /* Another thread may have lifted a protection since the fault. Trying again will tell. */
        static _Thread_local uint64_t openings_seen;
        const bool may_be_stale = openings_seen != openings;
        openings_seen = openings;
        return may_be_stale ? FAULT_STALE : FAULT_FOREIGN;
    }
    bool unreadable = false;
    for (const Use *use = NULL; (use = pending_uses_next(&block->uses, use));) {
        unreadable |= use->writes && region_covers(use->guard, byte);
    }
    const bool writes = access == ACCESS_WRITE || (access == ACCESS_UNKNOWN && !unreadable);
    const Footprint touched = footprint_dense(byte);
    Use *use = pending_uses_find_conflict(&block->uses, &touched, writes, NULL);
    open_pages(&block->watch, byte);
    if (!use || !(use->summed || region_covers(use->guard, byte))) {
        return FAULT_HARMLESS;
    }
    describe(
        finding, writes ? FINDING_UNSYNCHRONIZED_WRITE : FINDING_UNSYNCHRONIZED_READ,
        phrase("the host %s byte %" PRIuPTR " of page-locked memory while %s may still be %s it",
               writes                  ? "writes"
               : access == ACCESS_READ ? "reads"
                                       : "uses",
               address - block->bytes.begin, use->function, use->writes ? "writing" : "reading"),
        block, use);
    return FAULT_RACE;
}

void watch_restore(void)
{
    for (Allocation *block = LIST_FIRST(&watched); block; block = LIST_NEXT(block, watch.link)) {
        restore(block);
    }
}

void watch_notice_failed_call(void)
{
    if (errno != EFAULT) {
        return;
    }
    for (Allocation *block = LIST_FIRST(&watched); block; block = LIST_NEXT(block, watch.link)) {
        for (Use *use = NULL; (use = pending_uses_next(&block->uses, use));) {
            if (region_size(use->guard) > 0) {
                notice(use->writes ? FINDING_UNSYNCHRONIZED_READ : FINDING_UNSYNCHRONIZED_WRITE,
                       phrase("before this call, a system call failed with EFAULT, as it does here "
                              "on a page that %s may still be %s",
                              use->function, use->writes ? "writing" : "reading"),
                       block, use);
                errno = 0;
                return;
            }
        }
    }
}

void watch_report(void)
{
    if (!noticed) {
        return;
    }
    lock(LOCK_CHECKER);
    Noticed *entry = atomic_exchange(&noticed, NULL);
    unlock(LOCK_CHECKER);
    for (Noticed *next = NULL; entry; entry = next) {
        next = entry->next;
        entry->finding.notes[0].trace = trace_here();
        finding_report(NULL, &entry->finding);
        free(entry);
    }
}
